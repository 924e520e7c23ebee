package dev.gmpgo.runtime;

/**
 * What the simulated host charges, in nanoseconds. docs/scheduler.md says how they were measured.
 */
public final class Costs {
  /** The Go code between two polls. */
  public static final long POLL = 5;

  /** Stopping one G and resuming another. */
  public static final long SWITCH = 50;

  /** Making a G. */
  public static final long SPAWN = 60;

  /** Holding the scheduler's lock, when the same M held it last. */
  public static final long LOCK = 20;

  /** Fetching a cache line that another core wrote: the lock's, a victim's queue, a migrating G. */
  public static final long CACHE_MISS = 60;

  /** What waking a thread costs the waker. */
  public static final long WAKE = 3_000;

  /** From then until the woken thread runs, on average. */
  public static final long WAKE_LATENCY = 20_000;

  /** From making a thread until it runs, on average. */
  public static final long THREAD_START = 100_000;

  /** A blocking call that does not have to wait. */
  public static final long CALL = 3_000;

  private Costs() {}
}
