package dev.gmpgo.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Something to do at a deadline, once or every period.
 *
 * <p>{@link #guard} protects the deadline and the period, and is taken before a heap's lock. So the
 * M that pops a timer lets go of the heap first, and then checks that the timer is still due.
 */
public abstract class Timer {
  /** A deadline that never comes: of a stopped timer, or of an empty heap. */
  static final long NEVER = Long.MAX_VALUE;

  final SpinLock guard;
  long deadlineNanos = NEVER;
  long periodNanos;

  /** The heap that holds it, if any. Written under that heap's lock, as is {@link #heapIndex}. */
  volatile @Nullable TimerHeap heap;

  int heapIndex;

  Timer(SpinLock guard) {
    this.guard = guard;
  }

  /** When it is next due, or {@code Long.MAX_VALUE}. Only while no other thread runs a G. */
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

  /** Saturates just short of {@link #NEVER}: a sleep that long still hides a deadlock, as in Go. */
  static long deadlineAfter(long nowNanos, long delayNanos) {
    return nowNanos + Math.min(Math.max(delayNanos, 0), NEVER - 1 - nowNanos);
  }

  /** Under the guard: whether anybody would notice it firing, so that it belongs in a heap. */
  boolean isWatched() {
    return true;
  }

  /** Does the timer's work, on an M that runs no G. Called with the guard, which it releases. */
  abstract void fireAndUnlock(M m, long nowNanos);

  /** Called by the M that took it from its heap. */
  final void expire(M m, long nowNanos) {
    guard.lock();
    if (heap == null && deadlineNanos <= nowNanos) {
      fireAndUnlock(m, nowNanos);
    } else {
      guard.unlock();
    }
  }

  /** Under the guard: moves past a due deadline, keeping the phase and skipping missed periods. */
  final void advance(long nowNanos) {
    deadlineNanos =
        periodNanos == 0
            ? NEVER
            : deadlineAfter(nowNanos, periodNanos - (nowNanos - deadlineNanos) % periodNanos);
  }

  /** Under the guard: joins the heap of {@code m}'s P, if it should be in one and is not. */
  final void enlist(M m) {
    if (m.syncEvents != null && deadlineNanos != NEVER) {
      m.syncEvents.deadlineSet(this, deadlineNanos);
    }
    if (heap == null && deadlineNanos != NEVER && isWatched()) {
      m.addTimer(this, deadlineNanos);
    }
  }

  /** Under the guard. */
  final void leaveHeap() {
    TimerHeap holder = heap;
    if (holder != null) {
      holder.remove(this);
    }
  }

  private boolean disarm() {
    boolean wasPending = deadlineNanos != NEVER;
    deadlineNanos = NEVER;
    leaveHeap();
    return wasPending;
  }
}
