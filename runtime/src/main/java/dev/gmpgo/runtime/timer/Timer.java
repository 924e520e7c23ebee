package dev.gmpgo.runtime.timer;

import dev.gmpgo.runtime.event.Deadline;
import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.runtime.sched.Alarm;
import dev.gmpgo.runtime.sched.M;

/**
 * Something to do at a deadline, once or every period.
 *
 * <p>{@link #guard} protects the deadline and the period, and is taken before a heap's lock. So the
 * M that pops a timer lets go of the heap first, and then checks that the timer is still due.
 */
public abstract class Timer extends Alarm implements Deadline {
  protected final SpinLock guard;
  protected long deadlineNanos = NEVER;
  private long periodNanos;

  protected Timer(SpinLock guard) {
    this.guard = guard;
  }

  @Override
  public final long deadlineNanos() {
    return deadlineNanos;
  }

  /** Stops the timer. Returns whether that kept it from firing, or its value from being read. */
  public final boolean stop() {
    guard.lock();
    boolean wasPending = disarm();
    guard.unlock();
    return wasPending;
  }

  /**
   * Sets the timer to fire after a delay and then, unless the period is zero, every period. Returns
   * what {@link #stop} would have.
   */
  public final boolean reset(M m, long delayNanos, long periodNanos) {
    long deadline = deadlineAfter(m.runtime().nanotime(), delayNanos);
    if (m.syncEvents != null) {
      m.syncEvents.release(m.current(), this, 0);
    }
    guard.lock();
    boolean wasPending = disarm();
    this.deadlineNanos = deadline;
    this.periodNanos = periodNanos;
    enlist(m);
    guard.unlock();
    return wasPending;
  }

  /** Under the guard: whether anybody would notice it firing, so that it belongs in a heap. */
  protected boolean isWatched() {
    return true;
  }

  /** Does the timer's work, on an M that runs no G. Called with the guard, which it releases. */
  protected abstract void fireAndUnlock(M m, long nowNanos);

  @Override
  protected final void expire(M m, long nowNanos) {
    guard.lock();
    if (!isInHeap() && deadlineNanos <= nowNanos) {
      fireAndUnlock(m, nowNanos);
    } else {
      guard.unlock();
    }
  }

  /** Under the guard: moves past a due deadline, keeping the phase and skipping missed periods. */
  protected final void advance(long nowNanos) {
    deadlineNanos =
        periodNanos == 0
            ? NEVER
            : deadlineAfter(nowNanos, periodNanos - (nowNanos - deadlineNanos) % periodNanos);
  }

  /** Under the guard: joins the heap of {@code m}'s P, if it should be in one and is not. */
  protected final void enlist(M m) {
    if (m.syncEvents != null && deadlineNanos != NEVER) {
      m.syncEvents.deadlineSet(this, deadlineNanos);
    }
    if (!isInHeap() && deadlineNanos != NEVER && isWatched()) {
      joinHeap(m, deadlineNanos);
    }
  }

  /** Under the guard, before a stop or a reset. */
  protected void beforeDisarm() {}

  private boolean disarm() {
    beforeDisarm();
    boolean wasPending = deadlineNanos != NEVER;
    deadlineNanos = NEVER;
    leaveHeap();
    return wasPending;
  }
}
