package dev.gmpgo.runtime;

/**
 * The runtime's counts at one moment.
 *
 * @param threads living Ms, sysmon included
 */
public record Stats(
    int goroutines,
    int procs,
    int idleProcs,
    int threads,
    int idleThreads,
    int spinningThreads,
    int globalQueue) {}
