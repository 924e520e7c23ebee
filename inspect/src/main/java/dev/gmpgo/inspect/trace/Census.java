package dev.gmpgo.inspect.trace;

import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Place;
import dev.gmpgo.runtime.event.Events.Source;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;

/**
 * Keeps a run's totals, and puts them in the trace ever less often, so that a few thousand events
 * give the shape of a run of any length. On real threads a total may be a few moves out.
 */
final class Census {
  /** A run with fewer creations and starts is too short to lose any detail. */
  private static final int QUIET_EVENTS = 1000;

  private static final long LEAST_GAP_NANOS = 1_000_000;

  /** The gap is this part of the time so far. */
  private static final int GAP_DIVISOR = 100;

  private final Pump pump;
  private final LongSupplier clock;
  private final LongAdder goroutines = new LongAdder();
  private final LongAdder threads = new LongAdder();
  private final LongAdder global = new LongAdder();
  private final LongAdder local = new LongAdder();

  /** Racy: a lost step only puts off the first census. */
  private int quiet = QUIET_EVENTS;

  private volatile long dueNanos;

  Census(Pump pump, LongSupplier clock) {
    this.pump = pump;
    this.clock = clock;
  }

  void created() {
    goroutines.increment();
    takeIfDue();
  }

  void ended() {
    goroutines.decrement();
  }

  void threadsChanged(int change) {
    threads.add(change);
  }

  void queued(Place place, Move why) {
    (place == Place.RUNNEXT || place == Place.LOCAL ? local : global).increment();
    switch (why) {
      case DISPLACED, OVERFLOW, STOLEN, RESIZE -> local.decrement();
      case BATCH -> global.decrement();
      default -> {}
    }
  }

  void running(Source from) {
    switch (from) {
      case RUNNEXT, LOCAL, STEAL -> local.decrement();
      case GLOBAL, FAIRNESS -> global.decrement();
      default -> {}
    }
    takeIfDue();
  }

  private void takeIfDue() {
    if (quiet > 0) {
      quiet--;
    } else if (clock.getAsLong() >= dueNanos) {
      take();
    }
  }

  private synchronized void take() {
    long nanos = clock.getAsLong();
    if (nanos >= dueNanos) {
      dueNanos = nanos + Math.max(LEAST_GAP_NANOS, nanos / GAP_DIVISOR);
      pump.add(Kind.CENSUS, total(goroutines), total(threads), total(global), total(local));
    }
  }

  private static long total(LongAdder adder) {
    return Math.max(0, adder.sum());
  }
}
