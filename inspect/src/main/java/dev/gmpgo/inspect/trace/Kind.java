package dev.gmpgo.inspect.trace;

import static dev.gmpgo.inspect.trace.Field.AVAILABLE;
import static dev.gmpgo.inspect.trace.Field.BY;
import static dev.gmpgo.inspect.trace.Field.BYTES;
import static dev.gmpgo.inspect.trace.Field.CAUSE;
import static dev.gmpgo.inspect.trace.Field.CHOSEN;
import static dev.gmpgo.inspect.trace.Field.COUNT;
import static dev.gmpgo.inspect.trace.Field.FILE;
import static dev.gmpgo.inspect.trace.Field.FROM;
import static dev.gmpgo.inspect.trace.Field.FUNCTION;
import static dev.gmpgo.inspect.trace.Field.G;
import static dev.gmpgo.inspect.trace.Field.HELD;
import static dev.gmpgo.inspect.trace.Field.KEPT;
import static dev.gmpgo.inspect.trace.Field.LINE;
import static dev.gmpgo.inspect.trace.Field.M;
import static dev.gmpgo.inspect.trace.Field.NANOS;
import static dev.gmpgo.inspect.trace.Field.ON;
import static dev.gmpgo.inspect.trace.Field.P;
import static dev.gmpgo.inspect.trace.Field.PARENT;
import static dev.gmpgo.inspect.trace.Field.REASON;
import static dev.gmpgo.inspect.trace.Field.SITE;
import static dev.gmpgo.inspect.trace.Field.SPINNING;
import static dev.gmpgo.inspect.trace.Field.STATUS;
import static dev.gmpgo.inspect.trace.Field.STREAM;
import static dev.gmpgo.inspect.trace.Field.TEXT;
import static dev.gmpgo.inspect.trace.Field.TO;
import static dev.gmpgo.inspect.trace.Field.VICTIM;
import static dev.gmpgo.inspect.trace.Field.WAKER;
import static dev.gmpgo.inspect.trace.Field.WHERE;
import static dev.gmpgo.inspect.trace.Field.WHY;

import java.util.List;
import java.util.Locale;

/**
 * The table of events, which the writer and the reader both follow. Words are the lower-case names
 * of the enums in {@link dev.gmpgo.runtime.event.Events}.
 */
public enum Kind {
  /** Numbers a place in the source, before the first event that names it. */
  SOURCE(SITE, FUNCTION, FILE, LINE, TEXT),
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
  /** {@code nanos} is the length of a sleep. */
  BLOCK(G, M, REASON, ON, NANOS, SITE),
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
  OUTPUT(STREAM, TEXT),
  /** The file reached its limit: nothing follows but the exit. */
  TRUNCATED(BYTES),
  /** With no status, the process was interrupted. A run that has failed has a {@code cause}. */
  EXIT(STATUS, CAUSE, TEXT);

  /** The value of {@code event} in the stored form. */
  public final String key = name().toLowerCase(Locale.ROOT);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  public final List<Field> fields;

  Kind(Field... fields) {
    this.fields = List.of(fields);
  }
}
