package dev.gmpgo.inspect.explore;

/**
 * Counts the work of one run against its limits. What a goroutine computes between points, and all
 * that it does while no other could run, is no choice, so it is counted apart, until main has
 * returned.
 */
final class Steps {
  private final int mostShared;
  private final int mostSolo;
  private final boolean countsApart;

  /** Read by the thread that looks for runs that have stalled. */
  private volatile long all;

  private long solo;

  // Counts of all steps that come before the limits: see endWithin.
  private long end = Long.MAX_VALUE;
  private long halfway = Long.MAX_VALUE;

  Steps(Setting setting) {
    mostShared = setting.limits().mostSteps();
    countsApart = setting.rules() != Rules.FIRST;
    mostSolo = setting.limits().soloSteps();
  }

  /** Returns whether the run may go on. */
  boolean take(int count, boolean isAlone) {
    long before = all;
    all = before + count;
    solo += isAlone && countsApart ? count : 0;
    return all - solo <= mostShared && solo <= mostSolo && all <= end;
  }

  /** Allows no more than this many further steps, of either kind. */
  void endWithin(int count) {
    end = Math.min(end, all + count);
    halfway = Math.min(halfway, all + count / 2);
  }

  long all() {
    return all;
  }

  /** Whether the run is in the second half of what it is allowed. */
  boolean isLate() {
    return all - solo > mostShared / 2 || solo > mostSolo / 2 || all > halfway;
  }

  void noteIn(Outcome outcome) {
    outcome.steps = (int) (all - solo);
    outcome.soloSteps = (int) Math.min(solo, Integer.MAX_VALUE);
  }
}
