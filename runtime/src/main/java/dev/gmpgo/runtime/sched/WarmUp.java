package dev.gmpgo.runtime.sched;

/**
 * Holds due timers back while goroutines wade through code that is still being loaded. Go would run
 * that code in microseconds, so a program may count on a millisecond's sleep to outlast it.
 *
 * <p>A timer may always be late, so only the bounds need care. A hold ends when nothing is left to
 * run, and the timers that fell due during it then fire one by one, as they would have. It is also
 * given up at any sign of real work, and then none begins until more code is loaded.
 */
final class WarmUp {
  /** From {@link #fireUpTo}: before every deadline. */
  private static final long NONE = 0;

  /**
   * A queued G is waited for this long after the last load, since the JVM's own code is cold too.
   */
  private static final long COLD_NANOS = 250_000_000;

  /** A running G only this long, since translated code counts no polls and may be a long loop. */
  private static final long FRESH_NANOS = 10_000_000;

  private static final long LONGEST_HOLD_NANOS = 50_000_000;
  private static final long LOOK_AGAIN_NANOS = 250_000;

  // Signs of real work: each is about 0.1 ms of Go's.
  private static final int MOST_POLLS = 20_000;
  private static final int MOST_SWITCHES = 1_000;

  /** No timer will fire before this, so the sleeper need not wake. */
  volatile long nextLookNanos;

  private final Sched sched;

  /** Code that was loaded before this excuses no hold. */
  private volatile long givenUpNanos = Long.MIN_VALUE;

  // The hold, guarded by this object: when it began, or 0, and the switches made by then.
  private long sinceNanos;
  private int switchesBefore;
  private long lastLookNanos;

  WarmUp(Sched sched) {
    this.sched = sched;
  }

  /** For {@code m}, which has found a timer due: the latest deadline that may fire. */
  long fireUpTo(M m, long nowNanos) {
    long ageNanos = sched.runtime.embedder.nanosSinceCodeLoaded();
    boolean cold = ageNanos < COLD_NANOS && nowNanos - ageNanos > givenUpNanos;
    return cold ? decide(m, nowNanos, ageNanos < FRESH_NANOS) : nowNanos;
  }

  void giveUp() {
    givenUpNanos = sched.host.now();
  }

  private synchronized long decide(M m, long nowNanos, boolean fresh) {
    long earliest = sched.earliestTimer();
    if (earliest > lastLookNanos) {
      sinceNanos = 0; // All that the last hold kept back have fired, or been stopped.
    }
    lastLookNanos = nowNanos;
    boolean busy = sched.anyQueued() || (fresh && anyOtherHasBarelyRun(m));
    if (sinceNanos == 0) {
      if (!busy) {
        return nowNanos;
      }
      sinceNanos = nowNanos;
      switchesBefore = switches();
    }
    if (nowNanos - sinceNanos > LONGEST_HOLD_NANOS || switches() - switchesBefore > MOST_SWITCHES) {
      sinceNanos = 0;
      giveUp();
      return nowNanos;
    }
    nextLookNanos = busy ? nowNanos + LOOK_AGAIN_NANOS : 0;
    return busy ? NONE : Math.min(Math.max(sinceNanos, earliest), nowNanos);
  }

  private boolean anyOtherHasBarelyRun(M m) {
    for (P p : sched.allp) {
      M holder = p.m;
      if (holder != null
          && holder != m
          && !holder.spinning
          && holder.context().slicePolls < MOST_POLLS) {
        return true;
      }
    }
    return false;
  }

  private int switches() {
    int total = 0;
    for (P p : sched.allp) {
      total += p.switches;
    }
    return total;
  }
}
