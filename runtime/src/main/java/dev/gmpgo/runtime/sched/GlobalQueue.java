package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Place;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The run queue that all Ps share. Every method needs the scheduler's lock. */
final class GlobalQueue {
  /** May be read without the lock. */
  volatile int size;

  private final @Nullable Events<G> events;
  private final ArrayDeque<G> gs = new ArrayDeque<>();

  GlobalQueue(@Nullable Events<G> events) {
    this.events = events;
  }

  void add(int by, G g, Move why) {
    if (events != null) {
      events.queued(by, g, Place.GLOBAL, Events.NONE, why);
    }
    gs.addLast(g);
    size = gs.size();
  }

  /** Empties the first {@code count} slots of {@code batch} into the queue. */
  void add(int by, @Nullable G[] batch, int count, Move why) {
    for (int i = 0; i < count; i++) {
      G g = Objects.requireNonNull(batch[i]);
      batch[i] = null;
      if (events != null) {
        events.queued(by, g, Place.GLOBAL, Events.NONE, why);
      }
      gs.addLast(g);
    }
    size = gs.size();
  }

  void addFirst(int by, G g) {
    if (events != null) {
      events.queued(by, g, Place.GLOBAL_HEAD, Events.NONE, Move.RESIZE);
    }
    gs.addFirst(g);
    size = gs.size();
  }

  @Nullable G poll() {
    G g = gs.pollFirst();
    size = gs.size();
    return g;
  }

  void take(@Nullable G[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] = gs.removeFirst();
    }
    size = gs.size();
  }

  /** Copies the first and the last {@code count}, in order, to a list that is empty. */
  void copyEnds(int count, List<G> out) {
    for (Iterator<G> oldest = gs.iterator(); out.size() < count && oldest.hasNext(); ) {
      out.add(oldest.next());
    }
    int head = out.size();
    int total = Math.min(2 * count, gs.size());
    for (Iterator<G> newest = gs.descendingIterator(); out.size() < total; ) {
      out.add(head, newest.next());
    }
  }

  void remove(G g, boolean isNearHead) {
    if (isNearHead) {
      gs.removeFirstOccurrence(g);
    } else {
      gs.removeLastOccurrence(g);
    }
    size = gs.size();
  }
}
