package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Writes the stored form: a line of JSON for the header, and one for each event. Lines are put
 * together from ready bytes, since a busy program makes millions of them a second.
 */
public final class JsonLinesWriter implements Sink {
  static final String START = "{\"format\":\"" + Header.FORMAT + "\",\"version\":";

  private static final int BUFFER_BYTES = 1 << 15;
  private static final int MAX_NUMBER_BYTES = 20;

  private final OutputStream out;
  private final byte[] start = bytes("{\"t\":");
  private final byte[] finish = bytes("}\n");
  private final byte[][] kinds = new byte[Kind.values().length][];
  private final byte[][] keys = new byte[Field.values().length][];

  private byte[] buffer = new byte[2 * BUFFER_BYTES];
  private int size;

  /** Where the last whole line ends. Nothing past it is ever written. */
  private int whole;

  /** {@link #end} closes {@code out}. */
  public JsonLinesWriter(OutputStream out) {
    this.out = out;
    for (Kind kind : Kind.values()) {
      kinds[kind.ordinal()] = bytes(",\"event\":\"" + kind.key + "\"");
    }
    for (Field field : Field.values()) {
      keys[field.ordinal()] = bytes(",\"" + field.key + "\":");
    }
  }

  @Override
  public void begin(Header header) throws IOException {
    put(bytes(START));
    put(Header.VERSION);
    put(bytes(",\"program\":" + quote(header.program())));
    put(bytes(",\"sched\":" + quote(header.hasPs() ? "gmp" : "gm") + ",\"seed\":" + header.seed()));
    endLine();
  }

  @Override
  public void accept(Event event) throws IOException {
    size = whole;
    if (whole >= BUFFER_BYTES) {
      spill();
    }
    put(start);
    put(event.nanos);
    put(kinds[event.kind.ordinal()]);
    for (int i = 0; i < event.values.length; i++) {
      Field field = event.kind.fields.get(i);
      Object value = event.values[i];
      if (value != null || field == Field.P) {
        put(keys[field.ordinal()]);
        if (value instanceof Long number) {
          put(number);
        } else if (value instanceof String text) {
          putQuoted(text);
        } else {
          put(bytes(String.valueOf(value)));
        }
      }
    }
    endLine();
  }

  @Override
  public void flush() throws IOException {
    spill();
    out.flush();
  }

  @Override
  public void end() throws IOException {
    spill();
    out.close();
  }

  /** Nearly all text is plain ASCII, which is copied as it is. */
  private void putQuoted(String text) {
    makeRoom(text.length() + 2);
    int at = size;
    buffer[at++] = '"';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        put(bytes(quote(text)));
        return;
      }
      buffer[at++] = (byte) c;
    }
    buffer[at++] = '"';
    size = at;
  }

  private void endLine() throws IOException {
    put(finish);
    whole = size;
  }

  private void put(long number) {
    makeRoom(MAX_NUMBER_BYTES);
    size = NumberOutput.outputLong(number, buffer, size);
  }

  private void put(byte[] bytes) {
    makeRoom(bytes.length);
    System.arraycopy(bytes, 0, buffer, size, bytes.length);
    size += bytes.length;
  }

  private void makeRoom(int bytes) {
    if (size + bytes > buffer.length) {
      buffer = Arrays.copyOf(buffer, size + bytes + BUFFER_BYTES);
    }
  }

  private void spill() throws IOException {
    out.write(buffer, 0, whole);
    size = 0;
    whole = 0;
  }

  private static String quote(String text) {
    return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
