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

  /** Guards the sinks and the five fields below. Taken before the pump's own monitor. */
  private final Object delivering = new Object();

  // How far delivery has got, so that it can go on from there after memory has run out.
  private int sinksBegun;
  private List<Event> batch = List.of();
  private int nextSink;
  private int nextEvent;
  private @Nullable IOException failure;

  private final Thread thread = new Thread(this::pump, "trace");
  private List<Event> pending = new ArrayList<>();
  private volatile boolean closed;
  private volatile boolean unwanted;

  /** How many events may wait. Set before any is added. */
  int backlog = BACKLOG;

  Pump(List<Sink> sinks, Header header, LongSupplier clock) {
    this.sinks = List.copyOf(sinks);
    this.header = header;
    this.clock = clock;
    thread.setDaemon(true);
  }

  /** Has the sinks begin now, before the program can have filled the heap. */
  void start() {
    drain();
    thread.start();
  }

  /** Whether events in detail are still of use, and so worth making. */
  boolean wantsDetail() {
    return !unwanted;
  }

  void add(Kind kind, @Nullable Object... values) {
    if (unwanted && !kind.outlastsDetail()) {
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
    if (waiting >= backlog) {
      drain();
    } else if (waiting == BATCH) {
      LockSupport.unpark(thread);
    }
  }

  /** Returns once the sinks have passed on every event so far. */
  void drain() {
    synchronized (delivering) {
      deliver(); // What an attempt that ran out of memory has left.
      List<Event> fresh = new ArrayList<>();
      synchronized (this) {
        batch = pending;
        pending = fresh;
      }
      deliver();
    }
  }

  /**
   * Ends the trace with an exit that has these fields, unless it has ended, and throws what kept it
   * from being written.
   */
  void close(@Nullable Object... exit) throws IOException {
    add(Kind.EXIT, exit);
    LockSupport.unpark(thread);
    synchronized (delivering) {
      drain();
      if (failure != null) {
        throw failure;
      }
    }
  }

  private void deliver() {
    try {
      for (; failure == null && sinksBegun < sinks.size(); sinksBegun++) {
        sinks.get(sinksBegun).begin(header);
      }
      if (failure == null && !batch.isEmpty()) {
        deliverBatch();
      }
    } catch (IOException e) {
      failure = e;
    }
    batch = List.of();
    nextSink = 0;
  }

  private void deliverBatch() throws IOException {
    boolean last = batch.get(batch.size() - 1).kind == Kind.EXIT;
    for (; nextSink < sinks.size(); nextSink++) {
      Sink sink = sinks.get(nextSink);
      int next = nextEvent; // The field shares a cache line with what the Ms write.
      try {
        for (List<Event> events = batch; next < events.size(); next++) {
          sink.accept(events.get(next));
        }
      } finally {
        nextEvent = next;
      }
      sink.flush();
      if (last) {
        sink.end();
      }
      nextEvent = 0;
    }
    boolean allFull = true;
    for (Sink sink : sinks) {
      allFull &= sink.isFull();
    }
    unwanted = allFull;
  }

  private void pump() {
    while (!closed) {
      LockSupport.parkNanos(PERIOD_NANOS);
      try {
        drain();
      } catch (OutOfMemoryError e) {
        // The program has filled the heap. The events wait until it frees some, or ends.
      }
    }
  }
}
