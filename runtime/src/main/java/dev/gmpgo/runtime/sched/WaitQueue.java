package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.Nullable;

/** Waiters in order of arrival. Guarded by the lock of whatever they wait for. */
public final class WaitQueue {
  private @Nullable Waiter first;
  private @Nullable Waiter last;

  public WaitQueue() {}

  public boolean isEmpty() {
    return first == null;
  }

  public @Nullable Waiter first() {
    return first;
  }

  public void addLast(Waiter w) {
    Waiter before = last;
    if (before == null) {
      first = w;
    } else {
      before.next = w;
      w.prev = before;
    }
    last = w;
  }

  public void addFirst(Waiter w) {
    Waiter after = first;
    if (after == null) {
      last = w;
    } else {
      after.prev = w;
      w.next = after;
    }
    first = w;
  }

  /** Removes {@code w}, unless it has already left. */
  public void remove(Waiter w) {
    Waiter before = w.prev;
    Waiter after = w.next;
    if (before != null) {
      before.next = after;
      w.prev = null;
    } else if (first == w) {
      first = after;
    } else {
      return;
    }
    if (after != null) {
      after.prev = before;
      w.next = null;
    } else {
      last = before;
    }
  }

  /**
   * Removes the oldest waiter that can still be woken, and returns its G, which the caller must
   * ready. The value that the waiter offered is in the G. Selects won elsewhere are dropped.
   */
  public @Nullable G claim() {
    for (Waiter w = first; w != null; w = first) {
      remove(w);
      if (!(w instanceof Alternative alternative)) {
        return (G) w;
      }
      G g = alternative.g;
      if (g.winSelect()) {
        g.chosen = alternative.index;
        g.word = w.word;
        g.ref = w.ref;
        return g;
      }
    }
    return null;
  }
}
