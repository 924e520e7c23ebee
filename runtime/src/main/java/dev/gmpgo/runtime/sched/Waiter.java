package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.Nullable;

/**
 * An entry of a wait queue: Go's {@code sudog}. A G that waits for one thing is its own entry, so
 * that parking allocates nothing; a G in a select has one {@link Alternative} in each queue.
 */
public abstract class Waiter {
  /** The word of the value being sent, or else the word that the last operation left. */
  public long word;

  /** Likewise the reference. A receive from a closed channel leaves zero and null. */
  public @Nullable Object ref;

  @Nullable Waiter next;
  @Nullable Waiter prev;

  Waiter() {}

  /** The entry behind this one in its queue. */
  public final @Nullable Waiter next() {
    return next;
  }
}
