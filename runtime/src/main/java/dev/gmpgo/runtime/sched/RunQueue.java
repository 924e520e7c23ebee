package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.lock.Handles;
import dev.gmpgo.runtime.lock.Padded;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A P's lock-free queue of runnable Gs: a ring, and the {@code runnext} slot that is served first.
 *
 * <p>The owner, the M that holds the P, alone writes {@code tail} and the ring's slots. Anyone may
 * take: read slots, then claim them by a CAS of {@code head}, which is the instant that the take
 * has effect and which fails if the slots may have changed. Invariant, in wrapping arithmetic:
 * {@code 0 <= tail - head <= ring.length}.
 */
final class RunQueue extends Padded {
  static final int GO_CAPACITY = 256;

  private static final VarHandle HEAD = Handles.field(MethodHandles.lookup(), "head", int.class);
  private static final VarHandle TAIL = Handles.field(MethodHandles.lookup(), "tail", int.class);
  private static final VarHandle RUNNEXT =
      Handles.field(MethodHandles.lookup(), "runnext", G.class);

  private final @Nullable G[] ring;
  private volatile int head;
  private volatile int tail;
  private volatile @Nullable G runnext;

  /** Owner only. Slots before this index have been cleared, so that they keep no dead G alive. */
  private int cleared;

  /** The capacity is a power of two. Tests start the indices near their overflow. */
  RunQueue(int capacity, int firstIndex) {
    ring = new G[capacity];
    head = firstIndex;
    tail = firstIndex;
    cleared = firstIndex;
  }

  /** Owner only. Returns the G displaced. A full fence, which {@link Sched#wakep} relies on. */
  @Nullable G swapNext(G g) {
    return (G) RUNNEXT.getAndSet(this, g);
  }

  /** Anyone. */
  @Nullable G takeNext() {
    G g = runnext;
    return g != null && RUNNEXT.compareAndSet(this, g, (G) null) ? g : null;
  }

  /** Anyone. */
  @Nullable G peekNext() {
    return runnext;
  }

  /** Owner only. If false it stays false, since only the owner adds. */
  boolean isFull() {
    return tail - head == ring.length; // Pairs with a taker's CAS, which ends its use of the slot.
  }

  /** Owner only, and not when full. */
  void add(G g) {
    int t = tail;
    ring[t & (ring.length - 1)] = g;
    TAIL.setRelease(this, t + 1); // Takes effect here; pairs with the read of tail in takeHalf.
  }

  /** Owner only. Takes the oldest G of the ring. */
  @Nullable G poll() {
    while (true) {
      int h = head;
      if (h == tail) {
        clearBefore(h);
        return null;
      }
      G g = ring[h & (ring.length - 1)];
      if (HEAD.compareAndSet(this, h, h + 1)) {
        clearBefore(h + 1);
        return g;
      }
    }
  }

  /**
   * Anyone. Moves the older half of the ring, rounded up, to the start of {@code out}, provided
   * that the ring holds at least {@code minimum}. Returns how many it held, or else 0.
   */
  int takeHalf(@Nullable G[] out, int minimum) {
    while (true) {
      int h = head;
      int held = tail - h;
      if (held < minimum) {
        return 0;
      }
      if (held > ring.length) {
        continue; // Others took and the owner added between the two reads.
      }
      int half = half(held);
      for (int i = 0; i < half; i++) {
        out[i] = ring[(h + i) & (ring.length - 1)];
      }
      if (HEAD.compareAndSet(this, h, h + half)) {
        return held;
      }
      Arrays.fill(out, 0, half, null);
    }
  }

  /** How many {@link #takeHalf} takes from a ring that holds {@code held}. */
  static int half(int held) {
    return held - held / 2;
  }

  /** Anyone. The length of the ring, without {@code runnext}; only a hint while others work. */
  int size() {
    int h = head;
    return Math.min(tail - h, ring.length);
  }

  /**
   * Anyone. Three reads can miss a G on the move: (1) the ring is read as empty, (2) the owner
   * displaces {@code runnext} into the ring, (3) it takes the new {@code runnext}, (4) that is read
   * as empty. Step 2 changes {@code tail}, so it is read again.
   */
  boolean isEmpty() {
    int t = tail;
    return head == t && runnext == null && tail == t;
  }

  /** A thief that reads a cleared slot has a stale head, so its CAS fails. */
  private void clearBefore(int end) {
    int from = cleared;
    if (from == end) {
      return;
    }
    int oldestNotReused = tail - ring.length;
    for (int i = from - oldestNotReused < 0 ? oldestNotReused : from; i - end < 0; i++) {
      ring[i & (ring.length - 1)] = null;
    }
    cleared = end;
  }
}
