package dev.gmpgo.inspect.trace;

import static dev.gmpgo.inspect.trace.Field.AVAILABLE;
import static dev.gmpgo.inspect.trace.Field.BY;
import static dev.gmpgo.inspect.trace.Field.BYTES;
import static dev.gmpgo.inspect.trace.Field.CAPACITY;
import static dev.gmpgo.inspect.trace.Field.CAUSE;
import static dev.gmpgo.inspect.trace.Field.CHOSEN;
import static dev.gmpgo.inspect.trace.Field.COUNT;
import static dev.gmpgo.inspect.trace.Field.FILE;
import static dev.gmpgo.inspect.trace.Field.FROM;
import static dev.gmpgo.inspect.trace.Field.FUNCTION;
import static dev.gmpgo.inspect.trace.Field.G;
import static dev.gmpgo.inspect.trace.Field.GLOBAL;
import static dev.gmpgo.inspect.trace.Field.GOROUTINES;
import static dev.gmpgo.inspect.trace.Field.HELD;
import static dev.gmpgo.inspect.trace.Field.KEPT;
import static dev.gmpgo.inspect.trace.Field.LINE;
import static dev.gmpgo.inspect.trace.Field.LOCAL;
import static dev.gmpgo.inspect.trace.Field.M;
import static dev.gmpgo.inspect.trace.Field.NAME;
import static dev.gmpgo.inspect.trace.Field.NANOS;
import static dev.gmpgo.inspect.trace.Field.ON;
import static dev.gmpgo.inspect.trace.Field.P;
import static dev.gmpgo.inspect.trace.Field.PARENT;
import static dev.gmpgo.inspect.trace.Field.PEER;
import static dev.gmpgo.inspect.trace.Field.PEER_SITE;
import static dev.gmpgo.inspect.trace.Field.PEER_WRITES;
import static dev.gmpgo.inspect.trace.Field.REASON;
import static dev.gmpgo.inspect.trace.Field.SENDS;
import static dev.gmpgo.inspect.trace.Field.SHARED;
import static dev.gmpgo.inspect.trace.Field.SITE;
import static dev.gmpgo.inspect.trace.Field.SPINNING;
import static dev.gmpgo.inspect.trace.Field.STATUS;
import static dev.gmpgo.inspect.trace.Field.STREAM;
import static dev.gmpgo.inspect.trace.Field.TEXT;
import static dev.gmpgo.inspect.trace.Field.THREADS;
import static dev.gmpgo.inspect.trace.Field.TO;
import static dev.gmpgo.inspect.trace.Field.VALUE;
import static dev.gmpgo.inspect.trace.Field.VICTIM;
import static dev.gmpgo.inspect.trace.Field.WAKER;
import static dev.gmpgo.inspect.trace.Field.WHERE;
import static dev.gmpgo.inspect.trace.Field.WHY;
import static dev.gmpgo.inspect.trace.Field.WRITES;

import java.util.List;
import java.util.Locale;

/**
 * The table of events, which the writer and the reader both follow. Words are the lower-case names
 * of the enums in {@link dev.gmpgo.runtime.event.Events}.
 */
public enum Kind {
  /** Numbers a place in the source, before the first event that names it. */
  SOURCE(SITE, FUNCTION, FILE, LINE, TEXT),
  /** The whole of one of the program's files, before the first place in it. */
  LISTING(FILE, TEXT),
  /** GOMAXPROCS is set. */
  PROCS(COUNT),
  CREATE(G, M, PARENT, FUNCTION, SITE),
  QUEUE(G, M, P, TO, WHY),
  RUN(G, M, P, FROM),
  END(G, M),
  PREEMPT(G, M, SITE),
  /** {@code why} is {@code point} if the explorer has stopped it. */
  YIELD(G, M, SITE, WHY),
  /** The explorer holds one G back for another, or with none {@code chosen} for the clock. */
  FORCE(HELD, CHOSEN),
  /**
   * {@code nanos} is the length of a sleep, and {@code sends} the part of {@code on} to send on.
   */
  BLOCK(G, M, REASON, ON, NANOS, SITE, SENDS, VALUE),
  /** {@code by} is a G. */
  WAKE(G, M, WAKER, BY),
  OVERFLOW(M, P, COUNT),
  BATCH(M, P, COUNT, AVAILABLE),
  STEAL(M, P, VICTIM, COUNT, AVAILABLE, FROM),
  /** Sysmon asks the G on {@code m} to stop. */
  SLICE_OVER(M, P, NANOS),
  CALL(G, M, P, FUNCTION, SITE),
  RETURN(G, M, KEPT),
  /** M {@code by} takes the P from {@code m}, which is in a blocking call. */
  RETAKE(M, P, BY),
  /** M {@code by} gives the P to {@code m}, or with no {@code m} to the idle list. */
  HANDOFF(M, P, BY, CAUSE),
  ACQUIRE(M, P),
  RELEASE(M, P),
  /** M {@code by} makes {@code m}. */
  THREAD(M, P, BY, CAUSE),
  /** M {@code by} wakes {@code m}. */
  UNPARK(M, P, BY, CAUSE),
  SPIN(M, SPINNING),
  PARK(M, WHERE),
  THREAD_END(M),
  STOP_WORLD(M),
  START_WORLD(M),
  OUTPUT(STREAM, TEXT, G, SITE),
  /** A channel, lock or WaitGroup that the program uses, before any deed on it. */
  THING(ON, NAME, CAPACITY, COUNT, SITE),
  /** {@code count} is what the buffer then holds. With a {@code peer}, it was passed by. */
  SEND(G, ON, VALUE, PEER, COUNT, SITE),
  RECEIVE(G, ON, VALUE, PEER, COUNT, SITE),
  CLOSE(G, ON, SITE),
  LOCK(G, ON, SHARED, SITE),
  UNLOCK(G, ON, SHARED, SITE),
  /** A WaitGroup has a new count. */
  COUNT_TO(G, ON, COUNT, SITE),
  /** The access of {@code g} races with an earlier one of {@code peer}. */
  RACE(G, NAME, WRITES, SITE, PEER, PEER_WRITES, PEER_SITE),
  /** The totals, now and then in a long run. */
  CENSUS(GOROUTINES, THREADS, GLOBAL, LOCAL),
  /** The file is near its limit: nothing follows but censuses and the exit. */
  TRUNCATED(BYTES),
  /**
   * With no status, the process was interrupted. A run that has failed has a {@code cause}, and a
   * {@code g} if one has died.
   */
  EXIT(STATUS, CAUSE, TEXT, G, SITE);

  /** The value of {@code event} in the stored form. */
  public final String key = name().toLowerCase(Locale.ROOT);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  public final List<Field> fields;

  Kind(Field... fields) {
    this.fields = List.of(fields);
  }

  /** Whether it tells what a goroutine has done in the program, which does not move it. */
  public boolean isDeed() {
    return switch (this) {
      case SEND, RECEIVE, CLOSE, LOCK, UNLOCK, COUNT_TO, RACE, OUTPUT -> true;
      default -> false;
    };
  }

  /** Whether it is kept after {@link #TRUNCATED}. */
  boolean outlastsDetail() {
    return this == CENSUS || this == EXIT;
  }
}
