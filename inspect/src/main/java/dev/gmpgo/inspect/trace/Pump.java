package dev.gmpgo.inspect.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts events from many threads in one order, and takes them to the sinks on a thread of its own.
 * If that falls behind, whoever adds an event does the work, so memory stays bounded and nothing is
 * dropped.
 */
final class Pump {
  private static final int BATCH = 4096;
  private static final int BACKLOG = 16 * BATCH;
  private static final long PERIOD_NANOS = 50_000_000;

  private final List<Sink> sinks;
  private final Header header;
  private final LongSupplier clock;

  /** Guards the sinks and the two fields below. Taken before the pump's own monitor. */
  private final Object delivering = new Object();

  private boolean begun;
  private @Nullable IOException failure;

  private final Thread thread = new Thread(this::pump, "trace");
  private List<Event> pending = new ArrayList<>();
  private volatile boolean closed;
  private volatile boolean unwanted;

  Pump(List<Sink> sinks, Header header, LongSupplier clock) {
    this.sinks = List.copyOf(sinks);
    this.header = header;
    this.clock = clock;
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  void add(Kind kind, @Nullable Object... values) {
    if (unwanted && kind != Kind.EXIT) {
      return;
    }
    int waiting;
    synchronized (this) {
      if (closed) {
        return;
      }
      pending.add(new Event(kind, clock.getAsLong(), values));
      waiting = pending.size();
      closed = kind == Kind.EXIT;
    }
    if (waiting == BATCH) {
      LockSupport.unpark(thread);
    } else if (waiting >= BACKLOG) {
      drain();
    }
  }

  /** Returns once the sinks have passed on every event so far. */
  void drain() {
    synchronized (delivering) {
      List<Event> batch;
      synchronized (this) {
        batch = pending;
        pending = new ArrayList<>();
      }
      try {
        if (failure == null && !batch.isEmpty()) {
          deliver(batch);
        }
      } catch (IOException e) {
        failure = e;
      }
    }
  }

  /** Ends the trace, unless it has ended, and throws what kept it from being written. */
  void close(@Nullable Long status) throws IOException {
    add(Kind.EXIT, status);
    LockSupport.unpark(thread);
    synchronized (delivering) {
      drain();
      if (failure != null) {
        throw failure;
      }
    }
  }

  private void deliver(List<Event> batch) throws IOException {
    boolean last = batch.get(batch.size() - 1).kind == Kind.EXIT;
    for (Sink sink : sinks) {
      if (!begun) {
        sink.begin(header);
      }
      for (Event event : batch) {
        sink.accept(event);
      }
      sink.flush();
      if (last) {
        sink.end();
      }
    }
    begun = true;
    unwanted = sinks.stream().allMatch(Sink::isFull);
  }

  private void pump() {
    while (!closed) {
      LockSupport.parkNanos(PERIOD_NANOS);
      drain();
    }
  }
}
