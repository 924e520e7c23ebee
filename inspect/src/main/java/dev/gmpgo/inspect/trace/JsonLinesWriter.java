package dev.gmpgo.inspect.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the stored form: a line of JSON for the header, and one for each event. */
public final class JsonLinesWriter implements Sink {
  private static final SerializedString TIME = new SerializedString("t");
  private static final SerializedString EVENT = new SerializedString("event");
  private static final List<SerializedString> KINDS =
      Arrays.stream(Kind.values()).map(kind -> new SerializedString(kind.key)).toList();
  private static final List<SerializedString> FIELDS =
      Arrays.stream(Field.values()).map(field -> new SerializedString(field.key)).toList();

  private final JsonGenerator json;

  /** {@link #end} closes {@code out}. */
  public JsonLinesWriter(OutputStream out) throws IOException {
    json = new JsonFactory().createGenerator(out).setRootValueSeparator(null);
  }

  @Override
  public void begin(Header header) throws IOException {
    json.writeStartObject();
    json.writeStringField("format", Header.FORMAT);
    json.writeNumberField("version", Header.VERSION);
    json.writeStringField("program", header.program());
    json.writeStringField("sched", header.hasPs() ? "gmp" : "gm");
    json.writeFieldName("seed");
    write(json, header.seed());
    endLine();
  }

  @Override
  public void accept(Event event) throws IOException {
    json.writeStartObject();
    json.writeFieldName(TIME);
    json.writeNumber(event.nanos);
    json.writeFieldName(EVENT);
    json.writeString(KINDS.get(event.kind.ordinal()));
    for (int i = 0; i < event.values.length; i++) {
      Field field = event.kind.fields.get(i);
      if (event.values[i] != null || field == Field.P) {
        json.writeFieldName(FIELDS.get(field.ordinal()));
        write(json, event.values[i]);
      }
    }
    endLine();
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  @Override
  public void end() throws IOException {
    json.close();
  }

  private void endLine() throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Long number) {
      json.writeNumber(number);
    } else if (value instanceof String text) {
      json.writeString(text);
    } else {
      json.writeObject(value);
    }
  }
}
