package dev.gmpgo.runtime.metrics;

/**
 * The runtime's counts at one moment.
 *
 * @param threads living Ms, sysmon included
 * @param idleThreads Ms on the idle list, which the one in the poller is not
 */
public record Stats(
    int goroutines, int procs, int idleProcs, int threads, int idleThreads, int globalQueue) {}
