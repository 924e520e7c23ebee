package dev.gmpgo.inspect.explore;

import java.time.Duration;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Tries to cover every schedule of a case. If it cannot, in half of its budget or at all, it covers
 * those with no forced switch, then those with one, and so on.
 */
final class Exhaustion extends Search {
  private Walk walk = new Reduction();

  /** That of the present {@link Enumeration}, or -1 before the first. */
  private int bound = -1;

  private int completedBound = -1;
  private boolean hasCoveredAll;

  /** Whether every run of the present walk has ended, and has gone as it was told. */
  private boolean isFaithful = true;

  /** Whether there are schedules that it cannot come to, so that it completes no bound. */
  private boolean hasHoles;

  private boolean isOver;
  private @Nullable Duration reductionTime;

  Exhaustion(Runner runner, int which, Explorer.Effort effort, Tally tally) {
    super(runner, which, effort, tally);
  }

  @Override
  Reach.@Nullable End end() {
    if (hasCoveredAll) {
      return Reach.End.ALL;
    }
    return isOver || tally.schedules >= effort.schedules() ? Reach.End.SCHEDULES : null;
  }

  @Override
  int bound() {
    return hasCoveredAll || hasHoles ? -1 : completedBound;
  }

  @Override
  void proceed(Allowance allowance) {
    reductionTime = reductionTime == null ? allowance.left().dividedBy(2) : reductionTime;
    Setting.Limits limits =
        new Setting.Limits(
            effort.steps(), times(effort.steps(), SOLO_FACTOR, Integer.MAX_VALUE), false);
    int seed = new Random(effort.seed()).nextInt(RUN_SEEDS);
    Setting setting = new Setting(Rules.EXHAUSTIVE, which, seed, limits, false, tally.racyKeys());
    Outcome run = runner.complete(runner.prepare(setting, walk.next(), null), allowance);
    if (run.abandoned) {
      return;
    }
    isFaithful &= !run.wasCutOff && !run.wasOverruled;
    boolean isTooLong = bound < 0 && run.profile.decisions > Reduction.MOST_DECISIONS;
    boolean isNew = (bound < 0 && !isFaithful) || isTooLong || walk.learnFrom(run);
    if ((isNew || !tally.knowsRacesOf(run)) && tally.add(run)) {
      // Goroutines now stop in more places, so this is another tree.
      tally.restart();
      completedBound = -1;
      begin(Math.min(bound, 0));
      return;
    }
    hasHoles |= walk.hasHoles() || !tally.knowsRacesOf(run);
    isFaithful &= !hasHoles && !isTooLong;
    boolean isHalfway =
        spent.compareTo(reductionTime) > 0 || tally.schedules > effort.schedules() / 2;
    if (walk.isOver()) {
      conclude();
    } else if (bound < 0 && (!isFaithful || isHalfway)) {
      begin(0);
    }
  }

  private void conclude() {
    if (walk instanceof Enumeration plain) {
      // What it has counted includes each lower bound's schedules again, so it claims no more.
      completedBound = bound;
      isOver = !plain.wasBounded();
      begin(bound + 1);
    } else if (isFaithful) {
      hasCoveredAll = true;
    } else {
      begin(0);
    }
  }

  private void begin(int nextBound) {
    bound = nextBound;
    walk = bound < 0 ? new Reduction() : new Enumeration(bound);
    isFaithful = true;
  }
}
