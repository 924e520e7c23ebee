package dev.gmpgo.runtime.metrics;

/**
 * Totals since the start of a run, for comparing schedulers.
 *
 * @param elapsedNanos on the host's clock, up to the end of the run
 * @param lockAcquisitions of the scheduler's global lock
 * @param lockWaits acquisitions that found it held
 * @param lockWaitNanos time spent in those waits, over all Ms
 * @param threadsCreated sysmon included
 * @param switches times that an M started or resumed a G
 * @param steals successful thefts, of any number of Gs
 * @param migrations times that a G resumed on another M than it last ran on
 */
public record Counters(
    long elapsedNanos,
    long lockAcquisitions,
    long lockWaits,
    long lockWaitNanos,
    int threadsCreated,
    long switches,
    long steals,
    long migrations,
    long preemptions) {}
