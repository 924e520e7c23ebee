package dev.gmpgo.engine.soak;

import dev.gmpgo.runtime.metrics.Snapshot;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Exposes a lost wake-up, which a busy program hides because the next wake-up makes it good. Each M
 * is held as it starts a goroutine. The scheduler must then fill its other Ps, until none is idle
 * or no goroutine is queued.
 */
final class Standstill {
  private static final long PATIENCE_NANOS = 20_000_000_000L;
  private static final long PAUSE_NANOS = 100_000;

  /** A world that is stopping has no idle P, and waits for the held Ms, so it never settles. */
  private static final int MOST_LOOKS_WITH_NO_IDLE_P = 20;

  private record Hold(CountDownLatch over, AtomicInteger held) {}

  private volatile Hold hold;

  void holdIfAsked() {
    Hold asked = hold;
    if (asked != null) {
      asked.held.incrementAndGet();
      try {
        asked.over.await();
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }

  /** Returns the state in which a goroutine was left waiting beside an idle P, if one was. */
  Optional<Snapshot> audit(GoRuntime runtime) {
    Hold asked = new Hold(new CountDownLatch(1), new AtomicInteger());
    hold = asked;
    try {
      long deadline = System.nanoTime() + PATIENCE_NANOS;
      for (int looksWithNoIdleP = 0; looksWithNoIdleP < MOST_LOOKS_WITH_NO_IDLE_P; ) {
        LockSupport.parkNanos(PAUSE_NANOS);
        int held = asked.held.get();
        Snapshot now = runtime.snapshot();
        int idle = now.stats().idleProcs();
        boolean isSettled = held + idle == now.stats().procs() && (idle == 0 || !anyQueued(now));
        if (isSettled || runtime.hasEnded()) {
          break;
        } else if (System.nanoTime() > deadline) {
          return Optional.of(now);
        }
        looksWithNoIdleP = idle == 0 ? looksWithNoIdleP + 1 : 0;
      }
      return Optional.empty();
    } finally {
      hold = null;
      asked.over.countDown();
    }
  }

  private static boolean anyQueued(Snapshot now) {
    return now.stats().globalQueue() > 0
        || now.ps().stream().anyMatch(p -> p.ring() > 0 || p.runnext() >= 0);
  }
}
