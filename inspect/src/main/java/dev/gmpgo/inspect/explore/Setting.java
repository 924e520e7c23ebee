package dev.gmpgo.inspect.explore;

/**
 * What fixes a run, but for its decisions.
 *
 * @param which the index of a case of the target
 * @param seed for select, the order of maps and unseeded random numbers; not negative
 * @param isLong whether it has {@link Explorer#LONG_RUN_FACTOR} times the steps, and lets a
 *     goroutine be kept waiting for a good part of them
 * @param racyLines the {@link Points#lineKey}s at whose accesses a goroutine stops, ascending
 */
record Setting(int which, int seed, int steps, boolean isLong, int[] racyLines) {
  int mostSteps() {
    return isLong ? steps * Explorer.LONG_RUN_FACTOR : steps;
  }
}
