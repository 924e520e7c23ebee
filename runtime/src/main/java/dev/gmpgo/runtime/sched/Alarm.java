package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.Nullable;

/** An entry of a {@link TimerHeap} that can be taken out again. Package timer builds on it. */
public abstract class Alarm {
  /** A deadline that never comes: of a stopped timer, or of an empty heap. */
  public static final long NEVER = Long.MAX_VALUE;

  /** The heap that holds it, if any. Written under that heap's lock, as is {@link #heapIndex}. */
  volatile @Nullable TimerHeap heap;

  int heapIndex;

  protected Alarm() {}

  /** Saturates just short of {@link #NEVER}: a sleep that long still hides a deadlock, as in Go. */
  protected static long deadlineAfter(long nowNanos, long delayNanos) {
    return nowNanos + Math.min(Math.max(delayNanos, 0), NEVER - 1 - nowNanos);
  }

  /** Called by the M that took it from its heap, which runs no G. */
  protected abstract void expire(M m, long nowNanos);

  protected final boolean isInHeap() {
    return heap != null;
  }

  /** Joins the heap of {@code m}'s P. */
  protected final void joinHeap(M m, long deadlineNanos) {
    m.addTimer(this, deadlineNanos);
  }

  protected final void leaveHeap() {
    TimerHeap holder = heap;
    if (holder != null) {
      holder.remove(this);
    }
  }
}
