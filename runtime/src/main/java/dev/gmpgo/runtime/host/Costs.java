package dev.gmpgo.runtime.host;

import java.util.Locale;

/**
 * What the simulated host charges, in nanoseconds, fitted to the times that bench/costs.go
 * measures. A change moves every seeded trace.
 */
public final class Costs {
  /** The Go code between two polls. */
  static final long POLL = 5;

  /** Stopping one G and resuming another. */
  public static final long SWITCH = 130;

  /** Making a G. */
  public static final long SPAWN = 20;

  /** Holding the scheduler's lock, when the same M held it last. */
  static final long LOCK = 30;

  /** Fetching a cache line that another core wrote: the lock's, a victim's queue, a migrating G. */
  public static final long CACHE_MISS = 80;

  /** What waking a thread costs the waker. */
  static final long WAKE = 12_000;

  /** From the start of that until the woken thread runs, on average. */
  static final long WAKE_LATENCY = 10_000;

  /** What making a thread costs its maker. The thread then wakes like any other. */
  static final long THREAD_START = 220_000;

  /** A system call that does not have to wait. */
  public static final long CALL = 4_000;

  private Costs() {}

  /** The main charges, in a phrase. */
  public static String describe() {
    return String.format(
        Locale.ROOT,
        "%d ns for a call or a loop's turn, %d for a switch, %d for the lock,\n"
            + "%d for a cache line from another core and %d for waking a thread",
        POLL,
        SWITCH,
        LOCK,
        CACHE_MISS,
        WAKE);
  }
}
