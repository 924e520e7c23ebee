package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks for a run with the same finding and fewer forced switches, until no change gives one. */
final class Shrinker {
  private static final int MOST_RUNS = 300;

  /** In units of the steps that one run is allowed. */
  private static final int MOST_FULL_RUNS = 20;

  private final Runner runner;
  private final Finding finding;
  private Run best;
  private int runsLeft = MOST_RUNS;
  private long stepsLeft;

  private Shrinker(Runner runner, Run first, Finding finding) {
    this.runner = runner;
    this.finding = finding;
    this.best = first;
    this.stepsLeft = (long) MOST_FULL_RUNS * first.setting.mostSteps();
  }

  static Run shrink(Runner runner, Run first, Finding finding) {
    Shrinker shrinker = new Shrinker(runner, first, finding);
    shrinker.dropTail();
    do {
      shrinker.dropStretches();
    } while (shrinker.mergeNeighbours());
    return shrinker.best;
  }

  /** What comes after a bug has bitten seldom matters, and may be most of a long run. */
  private void dropTail() {
    for (int kept = 0; kept < best.switches().size(); kept = Math.max(1, 2 * kept)) {
      if (improves(best.switches().subList(0, kept))) {
        return;
      }
    }
  }

  private void dropStretches() {
    for (int length = best.switches().size() / 2; length > 0; length /= 2) {
      for (int end = best.switches().size(); end > 0 && mayTry(); end -= length) {
        end = Math.min(end, best.switches().size());
        List<Switch> rest = new ArrayList<>(best.switches());
        rest.subList(Math.max(0, end - length), end).clear();
        boolean unused = improves(rest);
      }
    }
  }

  /** Tries going straight to where two switches in a row lead, and then neither of them. */
  private boolean mergeNeighbours() {
    List<Switch> all = best.switches();
    for (int i = 0; i + 1 < all.size() && mayTry(); i++) {
      List<Switch> merged = new ArrayList<>(all);
      merged.set(i, new Switch(0, 0, all.get(i).moment(), merged.remove(i + 1).chosen()));
      List<Switch> neither = new ArrayList<>(merged);
      neither.remove(i);
      if (improves(merged) || improves(neither)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayTry() {
    return runsLeft > 0 && stepsLeft > 0 && !runner.isStopped();
  }

  private boolean improves(List<Switch> switches) {
    if (!mayTry() || best.switches().isEmpty()) {
      return false;
    }
    Run run = runner.complete(runner.prepare(best.setting, new Follower(switches), null));
    runsLeft--;
    stepsLeft -= run.steps();
    boolean better =
        run.repetition(finding) != null && run.switches().size() < best.switches().size();
    best = better ? run : best;
    return better;
  }

  /** Makes each switch if its moment comes, and its strand can run then. */
  private static final class Follower extends Strategy {
    private final Map<Long, Long> chosenAt = new HashMap<>();

    Follower(List<Switch> switches) {
      for (Switch forced : switches) {
        chosenAt.put(forced.moment(), forced.chosen());
      }
    }

    @Override
    Strand choose(Decision decision) {
      Long key = chosenAt.get(decision.moment);
      for (int i = 0; key != null && i < decision.candidates.size(); i++) {
        if (decision.candidates.get(i).key == key) {
          return decision.candidates.get(i);
        }
      }
      return decision.natural;
    }
  }
}
