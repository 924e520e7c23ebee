package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks for a run with the same finding and fewer forced switches, until no change gives one. */
final class Shrinker {
  private static final int MOST_RUNS = 300;

  private final Runner runner;
  private final Finding finding;
  private final Allowance allowance;
  private Outcome best;
  private int runsLeft = MOST_RUNS;

  Shrinker(Runner runner, Outcome first, Finding finding, Allowance allowance) {
    this.runner = runner;
    this.finding = finding;
    this.best = first;
    this.allowance = allowance;
  }

  /** The best run so far, after seeing whether the finding needs the clock to be hurried. */
  Outcome calmed() {
    if (best.wasHurried && finding.mayBeTiming() && mayTry()) {
      boolean unused = improves(best.setting.calmed(), best.switches());
    }
    return best;
  }

  Outcome shrunk() {
    List<Switch> benchings =
        best.switches().stream().filter(forced -> forced.kind() == Switch.Kind.BENCH).toList();
    if (benchings.isEmpty() || !improves(benchings)) {
      dropTail();
    }
    do {
      dropStretches();
    } while (mergeNeighbours());
    return best;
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
      if (all.get(i).kind() != Switch.Kind.RUN || all.get(i + 1).kind() != Switch.Kind.RUN) {
        continue;
      }
      List<Switch> merged = new ArrayList<>(all);
      merged.set(
          i, new Switch(Switch.Kind.RUN, 0, 0, all.get(i).moment(), merged.remove(i + 1).chosen()));
      List<Switch> neither = new ArrayList<>(merged);
      neither.remove(i);
      if (improves(merged) || improves(neither)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayTry() {
    return runsLeft > 0 && !allowance.isSpent() && !runner.isStopped();
  }

  private boolean improves(List<Switch> switches) {
    return mayTry() && !best.switches().isEmpty() && improves(best.setting, switches);
  }

  private boolean improves(Setting setting, List<Switch> switches) {
    Outcome run = runner.complete(runner.prepare(setting, new Follower(switches), null), allowance);
    runsLeft--;
    boolean better =
        !run.abandoned && run.repetition(finding) != null && run.isPlainerThan(best, finding);
    best = better ? run : best;
    return better;
  }

  /** Makes each switch if its moment comes, and its strand can run then. */
  private static final class Follower extends Strategy {
    private final Map<Long, Switch> due = new HashMap<>();

    Follower(List<Switch> switches) {
      for (Switch forced : switches) {
        due.put(Strand.mix(forced.moment(), forced.kind().ordinal()), forced);
      }
    }

    @Override
    @Nullable Strand bench(Decision decision) {
      return find(Switch.Kind.BENCH, decision);
    }

    @Override
    Strand choose(Decision decision) {
      Strand strand = find(Switch.Kind.RUN, decision);
      return strand != null ? strand : decision.natural;
    }

    @Override
    int pick(Decision decision, int count) {
      Switch forced = due.get(Strand.mix(decision.moment, Switch.Kind.PICK.ordinal()));
      return forced != null && forced.choice() < count ? forced.choice() : 0;
    }

    private @Nullable Strand find(Switch.Kind kind, Decision decision) {
      Switch forced = due.get(Strand.mix(decision.moment, kind.ordinal()));
      for (int i = 0; forced != null && i < decision.candidates.size(); i++) {
        if (decision.candidates.get(i).key == forced.chosen()) {
          return decision.candidates.get(i);
        }
      }
      return null;
    }
  }
}
