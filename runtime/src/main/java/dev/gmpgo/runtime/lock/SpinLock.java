package dev.gmpgo.runtime.lock;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;

/**
 * A lock for a few instructions, which costs one atomic operation to take and none to release.
 * Nobody is ever woken: a waiter spins, then yields, then naps, in case the holder's thread has
 * lost its core. Not reentrant.
 */
public class SpinLock {
  private static final VarHandle HELD = Handles.field(MethodHandles.lookup(), "held", int.class);
  private static final int SPINS = 64;
  private static final int YIELDS = 16;
  private static final long NAP_NANOS = 20_000;

  private volatile int held;

  public SpinLock() {}

  public final boolean tryLock() {
    return HELD.compareAndSet(this, 0, 1);
  }

  public final void lock() {
    if (!tryLock()) {
      awaitAndLock();
    }
  }

  public final void unlock() {
    HELD.setRelease(this, 0);
  }

  private void awaitAndLock() {
    for (long tries = 0; held != 0 || !tryLock(); tries++) {
      if (tries < SPINS) {
        Thread.onSpinWait();
      } else if (tries < SPINS + YIELDS) {
        giveUpCore();
      } else {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
  private static void giveUpCore() {
    Thread.yield();
  }
}
