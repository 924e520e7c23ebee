package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Place;
import dev.gmpgo.runtime.event.Events.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the M that holds a P does with that P's {@link RunQueue}: where it puts a G, what it takes
 * first, and what it sends to the global queue when the ring is full.
 */
final class LocalQueue {
  /** Gs on their way into or out of the ring. Empty between operations. */
  final @Nullable G[] batch = new G[RunQueue.GO_CAPACITY / 2 + 1];

  private final Sched sched;
  private final @Nullable Events<G> events;
  private final int p;
  private final RunQueue runq;

  LocalQueue(Sched sched, int p, RunQueue runq) {
    this.sched = sched;
    this.events = sched.events;
    this.p = p;
    this.runq = runq;
  }

  /** Puts {@code g} in {@code runnext}, and the G that was there in the ring. */
  void putNext(M m, G g, Move why) {
    if (events != null) {
      events.queued(m.id, g, Place.RUNNEXT, p, why);
    }
    G displaced = runq.swapNext(g);
    if (displaced != null) {
      putLocal(m, displaced, Move.DISPLACED);
    }
  }

  /** Puts {@code g} at the ring's tail. */
  void putLocal(M m, G g, Move why) {
    if (runq.isFull() && overflow(m, g)) {
      return;
    }
    if (events != null) {
      events.queued(m.id, g, Place.LOCAL, p, why);
    }
    runq.add(g);
  }

  @Nullable G take(M m) {
    G g = runq.takeNext();
    if (g != null) {
      return m.found(g, Source.RUNNEXT);
    }
    g = runq.poll();
    return g == null ? null : m.found(g, Source.LOCAL);
  }

  /** Moves part of the batch to the ring, which was empty and so cannot overflow. */
  void keep(M m, int from, int to, Move why) {
    for (int i = from; i < to; i++) {
      putLocal(m, takeFromBatch(i), why);
    }
  }

  G takeFromBatch(int index) {
    G g = Objects.requireNonNull(batch[index]);
    batch[index] = null;
    return g;
  }

  /**
   * Moves half of a full ring, and then {@code g}, to the global queue; false if a thief helped.
   */
  private boolean overflow(M m, G g) {
    int count = RunQueue.half(runq.takeHalf(batch, RunQueue.GO_CAPACITY));
    if (count == 0) {
      return false;
    }
    if (events != null) {
      events.overflowed(m.id, p, count + 1);
    }
    batch[count] = g;
    sched.lock();
    sched.global.add(m.id, batch, count + 1, Move.OVERFLOW);
    sched.unlock();
    return true;
  }
}
