package dev.gmpgo.inspect.explore;

import dev.gmpgo.runtime.FuncTimer;
import dev.gmpgo.runtime.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Says how far the clock of one run may be hurried while goroutines could still run. */
final class Deadlines {
  static final long NEVER = Long.MAX_VALUE;

  /** A goroutine may be held up this long, as on a busy machine. A longer timer is never early. */
  static final long SHORT_NANOS = 1_000_000_000;

  /** Hurrying may add up to {@link #SHORT_NANOS}, and one part in this many of the time since. */
  private static final int HURRIED_SHARE = 5;

  /** A null timer is a sleep. */
  private record Entry(@Nullable Timer timer, long nanos) implements Comparable<Entry> {
    boolean isPending(long nowNanos) {
      return nanos > nowNanos && (timer == null || timer.deadlineNanos() == nanos);
    }

    @Override
    public int compareTo(Entry other) {
      return Long.compare(nanos, other.nanos);
    }
  }

  // Entries that are stale leave only when they reach the head.
  private final PriorityQueue<Entry> shortOnes = new PriorityQueue<>();
  private final PriorityQueue<Entry> longOnes = new PriorityQueue<>();

  private long hurriedNanos;

  void add(@Nullable Timer timer, long deadlineNanos, long nowNanos) {
    (deadlineNanos - nowNanos > SHORT_NANOS ? longOnes : shortOnes)
        .add(new Entry(timer, deadlineNanos));
  }

  /** The next deadline, if it is a short timer's; otherwise {@link #NEVER}. */
  long nextShort(long nowNanos) {
    long next = earliest(shortOnes, nowNanos);
    return next < earliest(longOnes, nowNanos) ? next : NEVER;
  }

  /** Without this limit, a ticker could starve a goroutine until any time-out had passed. */
  boolean mayHurry(long elapsedNanos) {
    return hurriedNanos < SHORT_NANOS + elapsedNanos / HURRIED_SHARE;
  }

  void noteHurried(long nanos) {
    hurriedNanos += nanos;
  }

  /** The timers that have yet to start a goroutine. */
  List<Timer> pendingCalls() {
    List<Timer> pending = new ArrayList<>();
    for (PriorityQueue<Entry> queue : List.of(shortOnes, longOnes)) {
      for (Entry entry : queue) {
        if (entry.timer instanceof FuncTimer timer && timer.deadlineNanos() != NEVER) {
          pending.add(timer);
        }
      }
    }
    return pending;
  }

  private static long earliest(PriorityQueue<Entry> queue, long nowNanos) {
    while (!queue.isEmpty() && !queue.element().isPending(nowNanos)) {
      queue.remove();
    }
    return queue.isEmpty() ? NEVER : queue.element().nanos;
  }
}
