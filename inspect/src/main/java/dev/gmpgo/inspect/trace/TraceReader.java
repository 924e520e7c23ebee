package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableMap;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the stored form. A last line that was cut short is left out, and so are events and fields
 * that a later release may add.
 */
public final class TraceReader {
  private static final Map<String, Kind> KINDS =
      Arrays.stream(Kind.values()).collect(toUnmodifiableMap(kind -> kind.key, kind -> kind));
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final JsonFactory factory = new JsonFactory();
  private final BufferedReader lines;
  private long lineNumber = 1;

  private TraceReader(InputStream in) {
    lines = new BufferedReader(new InputStreamReader(in, UTF_8), 1 << 16);
  }

  /** Gives {@code sink} the whole trace. */
  public static void read(InputStream in, Sink sink) throws IOException {
    TraceReader reader = new TraceReader(in);
    sink.begin(reader.header());
    reader.events(sink);
    sink.end();
  }

  private Header header() throws IOException {
    String line = lines.readLine();
    Map<String, Object> fields =
        line == null ? null : parse(line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line);
    if (fields == null
        || !Header.FORMAT.equals(fields.get("format"))
        || !(fields.get("version") instanceof Long version)) {
      throw new BadTraceException("not a trace as run --trace FILE.jsonl writes it");
    }
    if (version != Header.VERSION) {
      throw new BadTraceException(
          "a trace of version " + version + ", but this gmpgo reads version " + Header.VERSION);
    }
    return new Header(
        String.valueOf(fields.get("program")),
        !"gm".equals(fields.get("sched")),
        fields.get("seed") instanceof Long seed ? seed : null);
  }

  private void events(Sink sink) throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      lineNumber++;
      Map<String, Object> fields = parse(line);
      if (fields != null) {
        deliver(fields, sink);
      } else if (!line.isBlank() && lines.readLine() != null) {
        throw malformed("not a JSON object");
      }
    }
  }

  private void deliver(Map<String, Object> fields, Sink sink) throws IOException {
    if (!(fields.get("event") instanceof String key && fields.get("t") instanceof Long nanos)) {
      throw malformed("an event needs \"t\" and \"event\"");
    }
    Kind kind = KINDS.get(key);
    if (kind == null) {
      return;
    }
    @Nullable Object[] values = new Object[kind.fields.size()];
    for (int i = 0; i < values.length; i++) {
      Field field = kind.fields.get(i);
      values[i] = fields.get(field.key);
      if (values[i] != null && !field.type.isInstance(values[i])) {
        throw malformed("\"" + field.key + "\" has the wrong type");
      }
    }
    try {
      sink.accept(new Event(kind, nanos, values));
    } catch (BadTraceException e) {
      throw malformed(String.valueOf(e.getMessage()));
    }
  }

  /** The integers, strings and booleans of an object; null if the line is not one. */
  private @Nullable Map<String, Object> parse(String line) throws IOException {
    Map<String, Object> fields = new HashMap<>();
    try (JsonParser json = factory.createParser(line)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        switch (json.nextToken()) {
          case VALUE_NUMBER_INT -> fields.put(key, json.getLongValue());
          case VALUE_STRING -> fields.put(key, json.getText());
          case VALUE_TRUE, VALUE_FALSE -> fields.put(key, json.getBooleanValue());
          default -> json.skipChildren();
        }
      }
      return fields;
    } catch (JsonProcessingException e) {
      return null;
    }
  }

  private BadTraceException malformed(String problem) {
    return new BadTraceException("line " + lineNumber + ": " + problem);
  }
}
