package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes the Trace Event format that Perfetto opens: a track for each M and for each P, a slice for
 * each run and blocking call, a mark for each decision, and the number of goroutines.
 */
public final class TraceEventWriter implements Sink {
  // The format groups tracks into processes.
  private static final int MS = 1;
  private static final int PS = 2;

  private final OutputStream out;
  private final JsonFactory factory = new JsonFactory();

  /** The format's event that is being put together, which is written only when it is whole. */
  private final ByteArrayOutputStream record = new ByteArrayOutputStream();

  private final Sentences sentences = new Sentences();
  private final Map<Long, String> functions = new HashMap<>();

  /** By M: the run or the call that it is in. */
  private final Map<Long, Event> open = new TreeMap<>();

  private boolean hasRecords;
  private boolean hasPs;
  private long namedPs;
  private long lastNanos;

  /** {@link #end} closes {@code out}. */
  public TraceEventWriter(OutputStream out) {
    this.out = out;
  }

  @Override
  public void begin(Header header) throws IOException {
    hasPs = header.hasPs();
    out.write("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[".getBytes(UTF_8));
    name("process_name", MS, 0, "Threads of " + header.program());
    if (hasPs) {
      name("process_name", PS, 0, "Ps");
    }
  }

  @Override
  public void accept(Event e) throws IOException {
    lastNanos = e.nanos;
    switch (e.kind) {
      case SOURCE -> sentences.of(e);
      case PROCS -> {
        for (; hasPs && namedPs < e.number(Field.COUNT); namedPs++) {
          name("thread_name", PS, namedPs, "P" + namedPs);
        }
      }
      case CREATE -> {
        functions.put(e.g(), e.text(Field.FUNCTION));
        countGoroutines();
      }
      case RUN, CALL -> {
        closeSlice(e.m(), String.valueOf(sentences.of(e)));
        open.put(e.m(), e);
      }
      case BLOCK, PREEMPT, YIELD, RETURN, END -> stopped(e);
      case THREAD -> {
        name("thread_name", MS, e.m(), "M" + e.m());
        mark(e);
      }
      case STEAL, BATCH, OVERFLOW, SLICE_OVER, RETAKE, HANDOFF, PARK, UNPARK, TRUNCATED -> mark(e);
      default -> {}
    }
  }

  private void stopped(Event e) throws IOException {
    Event start = open.get(e.m());
    if (start != null && start.g() == e.g()) {
      String sentence = sentences.of(e);
      closeSlice(e.m(), sentence == null ? "The call returns." : sentence);
    }
    if (e.kind == Kind.END) {
      functions.remove(e.g());
      countGoroutines();
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void end() throws IOException {
    for (long m : List.copyOf(open.keySet())) {
      closeSlice(m, "The trace ends.");
    }
    out.write("]}".getBytes(UTF_8));
    out.close();
  }

  private void closeSlice(long m, String ending) throws IOException {
    Event start = open.get(m);
    if (start != null) {
      slice(MS, m, start, ending);
      if (start.kind == Kind.RUN && hasPs) {
        slice(PS, start.p(), start, ending);
      }
      open.remove(m);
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

  private void countGoroutines() throws IOException {
    JsonGenerator json = startEvent("C", "goroutines", MS, 0, lastNanos);
    json.writeObjectFieldStart("args");
    json.writeNumberField("alive", functions.size());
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
    record.reset();
    if (hasRecords) {
      record.write(',');
    }
    JsonGenerator json = factory.createGenerator(record);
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
    record.writeTo(out);
    hasRecords = true;
  }

  private static BigDecimal micros(long nanos) {
    return BigDecimal.valueOf(nanos, 3);
  }
}
