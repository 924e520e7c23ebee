package dev.gmpgo.inspect.explore;

/**
 * What fixes a run, but for its decisions.
 *
 * @param which the index of a case of the target
 * @param seed for select, the order of maps and unseeded random numbers; not negative
 * @param isCalm whether the clock is never hurried, except to end a long spin
 * @param racyKeys the {@link Points#accessKey}s at which a goroutine stops, ascending
 */
record Setting(Rules rules, int which, int seed, Limits limits, boolean isCalm, int[] racyKeys) {
  /**
   * When a run is cut off.
   *
   * @param soloSteps for the steps that are no choice: see {@link Steps}
   * @param isLong whether it has {@link Explorer#LONG_RUN_FACTOR} times the steps, and lets a
   *     goroutine be kept waiting for a good part of them
   */
  record Limits(int steps, int soloSteps, boolean isLong) {
    int mostSteps() {
      return isLong ? steps * Explorer.LONG_RUN_FACTOR : steps;
    }
  }

  Setting withSteps(int steps) {
    Limits more = new Limits(steps, limits.soloSteps, limits.isLong);
    return new Setting(rules, which, seed, more, isCalm, racyKeys);
  }

  Setting calmed() {
    return new Setting(rules, which, seed, limits, /* isCalm= */ true, racyKeys);
  }
}
