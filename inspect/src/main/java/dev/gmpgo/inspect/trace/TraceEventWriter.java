package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes the Trace Event format that Perfetto opens: a track for each M and for each P, a slice for
 * each run and blocking call, a mark for each decision, and the number of goroutines.
 */
public final class TraceEventWriter implements Sink {
  // The format groups tracks into processes.
  private static final int MS = 1;
  private static final int PS = 2;

  /** How every such file begins: with a record, so that each later one can follow a comma. */
  static final String START =
      "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[{\"ph\":\"M\",\"name\":\"process_name\","
          + "\"pid\":1,\"tid\":100000,\"ts\":0.000,\"args\":{\"name\":\"Threads of ";

  private final OutputStream out;
  private final JsonFactory factory = new JsonFactory();

  private final Staging staging;
  private final Sentences sentences = new Sentences();
  private final Map<Long, String> functions = new HashMap<>();

  /** By M: the run or the call that it is in. */
  private final Map<Long, Event> open = new TreeMap<>();

  private boolean hasPs;
  private boolean ended;
  private long namedPs;
  private long lastNanos;

  /** {@link #end} closes {@code out}. */
  public TraceEventWriter(OutputStream out) {
    this.out = out;
    staging = new Staging(out);
  }

  @Override
  public void begin(Header header) throws IOException {
    hasPs = header.hasPs();
    String program =
        String.valueOf(JsonStringEncoder.getInstance().quoteAsString(header.program()));
    staging.begin();
    staging.write((START + program + "\"}}\n").getBytes(UTF_8));
    if (hasPs) {
      name("process_name", PS, 0, "Ps");
    }
    staging.commit();
  }

  /** What it changes of its own state comes last, or is the same when it is done again. */
  @Override
  public void accept(Event e) throws IOException {
    staging.begin();
    lastNanos = e.nanos;
    switch (e.kind) {
      case PROCS -> {
        long count = hasPs ? e.number(Field.COUNT) : 0;
        for (long p = namedPs; p < count; p++) {
          name("thread_name", PS, p, "P" + p);
        }
        namedPs = Math.max(namedPs, count);
      }
      case CREATE -> {
        functions.put(e.g(), e.text(Field.FUNCTION));
        countGoroutines(functions.size());
      }
      case RUN, CALL -> {
        slices(open.get(e.m()), String.valueOf(sentences.of(e)));
        open.put(e.m(), e);
      }
      case BLOCK, PREEMPT, YIELD, RETURN, END -> stopped(e);
      case THREAD -> {
        name("thread_name", MS, e.m(), "M" + e.m());
        mark(e);
      }
      case STEAL, BATCH, OVERFLOW, SLICE_OVER, RETAKE, HANDOFF, PARK, UNPARK, TRUNCATED -> mark(e);
      default -> sentences.remember(e);
    }
    staging.commit();
  }

  private void stopped(Event e) throws IOException {
    // Boxed now, since nothing may need memory between the two removals.
    Long m = e.m();
    Long g = e.g();
    Event start = open.get(m);
    boolean closes = start != null && start.g() == g;
    if (closes) {
      slices(start, Objects.requireNonNullElse(sentences.of(e), "The call returns."));
    }
    if (e.kind == Kind.END) {
      countGoroutines(functions.size() - (functions.containsKey(g) ? 1 : 0));
      functions.remove(g);
    }
    if (closes) {
      open.remove(m);
    }
  }

  @Override
  public void flush() throws IOException {
    staging.spill();
    out.flush();
  }

  @Override
  public void end() throws IOException {
    if (!ended) {
      staging.begin();
      for (Event start : open.values()) {
        slices(start, "The trace ends.");
      }
      staging.write("]}".getBytes(UTF_8));
      staging.commit();
      ended = true;
    }
    staging.spill();
    out.close();
  }

  /** Those of a run or a call that has ended, if there is one. */
  private void slices(@Nullable Event start, String ending) throws IOException {
    if (start != null) {
      slice(MS, start.m(), start, ending);
      if (start.kind == Kind.RUN && hasPs) {
        slice(PS, start.p(), start, ending);
      }
    }
  }

  private void slice(int group, long track, Event start, String ending) throws IOException {
    String work = start.kind == Kind.CALL ? start.text(Field.FUNCTION) : functions.get(start.g());
    JsonGenerator json = startEvent("X", "G" + start.g() + " " + work, group, track, start.nanos);
    json.writeNumberField("dur", micros(lastNanos - start.nanos));
    json.writeObjectFieldStart("args");
    json.writeStringField("start", sentences.of(start));
    json.writeStringField("stop", ending);
    endEvent(json);
  }

  private void mark(Event e) throws IOException {
    JsonGenerator json =
        startEvent(
            "i",
            e.kind.key,
            MS,
            Math.max(e.m() == Event.NONE ? e.number(Field.BY) : e.m(), 0),
            e.nanos);
    json.writeObjectFieldStart("args");
    json.writeStringField("why", sentences.of(e));
    endEvent(json);
  }

  private void countGoroutines(int alive) throws IOException {
    JsonGenerator json = startEvent("C", "goroutines", MS, 0, lastNanos);
    json.writeObjectFieldStart("args");
    json.writeNumberField("alive", alive);
    endEvent(json);
  }

  private void name(String what, int group, long track, String name) throws IOException {
    JsonGenerator json = startEvent("M", what, group, track, 0);
    json.writeObjectFieldStart("args");
    json.writeStringField("name", name);
    endEvent(json);
  }

  private JsonGenerator startEvent(String phase, String name, int group, long track, long nanos)
      throws IOException {
    staging.write(',');
    JsonGenerator json = factory.createGenerator(staging);
    json.writeStartObject();
    json.writeStringField("ph", phase);
    json.writeStringField("name", name);
    json.writeNumberField("pid", group);
    // Thread ids are shared between processes, and 0 is the kernel's.
    json.writeNumberField("tid", group * 100_000L + track);
    json.writeNumberField("ts", micros(nanos));
    return json;
  }

  private void endEvent(JsonGenerator json) throws IOException {
    json.writeEndObject();
    json.writeEndObject();
    json.writeRaw('\n');
    json.close();
  }

  private static BigDecimal micros(long nanos) {
    return BigDecimal.valueOf(nanos, 3);
  }
}
