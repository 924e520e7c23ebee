package dev.gmpgo.inspect.explore;

/**
 * What fixes a run, but for its decisions.
 *
 * @param which the index of a case of the target
 * @param seed for select, the order of maps and unseeded random numbers; not negative
 * @param racyLines the {@link Points#lineKey}s at whose accesses a goroutine stops, ascending
 */
record Setting(int which, int seed, int mostSteps, int[] racyLines) {}
