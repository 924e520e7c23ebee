package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the viewer: one page with its style, its scripts and then the trace, so that a page that
 * was cut short still opens. The trace is deflated and in base 64, so none of the program's text is
 * ever markup.
 *
 * <p>Only viewer/trace.js reads it. It is a run of unsigned varints. A 0 defines the next string,
 * by its length and bytes; the first four are the table of kinds, the program, the model and the
 * seed. Any other number is an event's kind plus 1, and is followed by the time since the last
 * event, its fields, and its sentence: a string with a {@link #HOLE} for each number, and then
 * those numbers. A field or sentence is 0 if absent, and otherwise 1 more than its number, truth or
 * string's index.
 */
public final class PageWriter implements Sink {
  /** Stands near the start of every page. */
  static final String MARK = "<title>gmpgo trace</title>";

  private static final List<String> STYLES = List.of("style.css", "picture.css", "program.css");
  private static final List<String> SCRIPTS =
      List.of(
          "trace.js",
          "things.js",
          "history.js",
          "state.js",
          "dom.js",
          "wells.js",
          "picture.js",
          "motion.js",
          "lessons.js",
          "narration.js",
          "listing.js",
          "cards.js",
          "standstill.js",
          "totals.js",
          "story.js",
          "landmarks.js",
          "axis.js",
          "timeline.js",
          "player.js",
          "controls.js");
  private static final char HOLE = '\0';
  private static final int MAX_DIGITS = 15;

  private final OutputStream page;
  private final boolean hasViewer;
  private final OutputStream packed;
  private final Staging data;
  private final Sentences sentences = new Sentences();
  private final Map<String, Integer> strings = new HashMap<>();

  /** The event being written, which must follow the strings that it defines. */
  private final Varints record = new Varints();

  private final Varints holes = new Varints();
  private int stringCount;
  private long lastNanos;

  /** {@link #end} closes {@code page}. */
  public PageWriter(OutputStream page) {
    this(page, true);
  }

  /** Writes only what follows {@link #viewer} in a page. */
  public static PageWriter withoutViewer(OutputStream rest) {
    return new PageWriter(rest, false);
  }

  private PageWriter(OutputStream page, boolean hasViewer) {
    this.page = page;
    this.hasViewer = hasViewer;
    packed =
        new DeflaterOutputStream(Base64.getEncoder().wrap(new Tail(page)), /* syncFlush= */ true);
    data = new Staging(packed);
  }

  /** How every page begins: all but its trace. */
  public static String viewer() throws IOException {
    return resource("page.html")
        .replace("/* style */", resources(STYLES))
        .replace("/* scripts */", resources(SCRIPTS));
  }

  @Override
  public void begin(Header header) throws IOException {
    if (hasViewer) {
      page.write(viewer().getBytes(UTF_8));
    }
    StringJoiner table = new StringJoiner("\n");
    for (Kind kind : Kind.values()) {
      StringJoiner row = new StringJoiner(" ").add(kind.key);
      kind.fields.forEach(field -> row.add(field.key + ":" + field.type.getSimpleName()));
      table.add(row.toString());
    }
    define(table.toString());
    define(header.program());
    define(header.hasPs() ? "G-M-P" : "G-M");
    define(Objects.toString(header.seed(), ""));
    // The streams below need memory only at their first use, which is better had now.
    data.spill();
    packed.flush();
  }

  @Override
  public void accept(Event event) throws IOException {
    data.begin();
    record.reset();
    holes.reset();
    record.add(event.kind.ordinal() + 1L);
    record.add(Math.max(0, event.nanos - lastNanos));
    for (Object value : event.values) {
      record.add(encode(value));
    }
    String sentence = Sentences.isDetail(event) ? null : sentence(event);
    record.add(encode(sentence == null ? null : withHoles(sentence)));
    record.writeTo(data);
    holes.writeTo(data);
    data.commit();
    lastNanos = Math.max(lastNanos, event.nanos);
  }

  @Override
  public void end() throws IOException {
    data.spill();
    packed.close();
  }

  private @Nullable String sentence(Event event) {
    return event.kind == Kind.OUTPUT ? sentences.ofOutput(event) : sentences.of(event);
  }

  private long encode(@Nullable Object value) throws IOException {
    if (value instanceof String text) {
      Integer index = strings.get(text);
      if (index == null) {
        index = define(text);
        strings.put(text, index);
      }
      return index + 1L;
    } else if (value instanceof Boolean flag) {
      return flag ? 2 : 1;
    }
    return value instanceof Long number && number >= 0 ? number + 1 : 0;
  }

  private int define(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    Varints head = new Varints();
    head.add(0);
    head.add(bytes.length);
    head.writeTo(data);
    data.write(bytes);
    data.commit();
    return stringCount++;
  }

  /** Moves the numbers to {@link #holes}, so that a million sentences share a few strings. */
  private String withHoles(String sentence) {
    StringBuilder shape = new StringBuilder(sentence.length());
    for (int i = 0; i < sentence.length(); ) {
      char first = sentence.charAt(i);
      if (first < '1' || first > '9') {
        shape.append(first == HOLE ? ' ' : first);
        i++;
        continue;
      }
      int end = i + 1;
      int limit = Math.min(sentence.length(), i + MAX_DIGITS);
      while (end < limit && sentence.charAt(end) >= '0' && sentence.charAt(end) <= '9') {
        end++;
      }
      holes.add(Long.parseLong(sentence, i, end, 10));
      shape.append(HOLE);
      i = end;
    }
    return shape.toString();
  }

  private static String resources(List<String> names) throws IOException {
    StringJoiner all = new StringJoiner("\n");
    for (String name : names) {
      all.add(resource(name));
    }
    return all.toString();
  }

  private static String resource(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(PageWriter.class.getResourceAsStream("viewer/" + name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static final class Varints extends ByteArrayOutputStream {
    void add(long value) {
      long rest = value;
      for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
        write((int) rest | 0x80);
      }
      write((int) rest);
    }
  }

  /** Ends the page when the data is closed. */
  private static final class Tail extends FilterOutputStream {
    private final byte[] end = "</script>\n".getBytes(UTF_8);

    Tail(OutputStream page) {
      super(page);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      out.write(end);
      out.close();
    }
  }
}
