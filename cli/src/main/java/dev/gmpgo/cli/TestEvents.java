package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns what one test binary prints under {@code -test.v=test2json} into the events of {@code go
 * test -json}. The binary marks its own lines with a ^V, so a test's text is never taken for one. A
 * verdict's event waits for the next such line, since what is printed until then is still its
 * test's.
 */
final class TestEvents {
  private static final byte MARK = 0x16;

  /** Longer text is cut into several events, as Go cuts it. */
  private static final int MOST_OUTPUT_BYTES = 1024;

  /** Beside what JSON requires. The last stands for bytes that are not UTF-8. */
  private static final String ESCAPED_BY_GO = "<>&\u2028\u2029\ufffd";

  private static final Pattern STEP =
      Pattern.compile("=== (RUN|PAUSE|CONT|NAME|ATTR) +(\\S*)(?: (\\S*) (.*))?\\n", Pattern.DOTALL);
  private static final Pattern VERDICT =
      Pattern.compile("--- (PASS|FAIL|SKIP|BENCH): (\\S*)(?: \\((\\d+\\.\\d+)s\\))?\\n");

  /** A member of an event. Its value is a string or a number. */
  private record Field(String name, Object value) {}

  private final JsonFactory json = new JsonFactory();
  private final Consumer<String> out;
  private final String path;
  private final long startNanos = System.nanoTime();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private boolean marked;

  /** Whose output is being printed; empty for the package's. */
  private String test = "";

  private Runnable waitingVerdict = () -> {};

  /** {@code out} is given whole lines. */
  TestEvents(String path, Consumer<String> out) {
    this.path = path;
    this.out = out;
  }

  /** The events of a package that does not build, which come before its start. */
  void buildFailed(String build, String errors) {
    Field importPath = new Field("ImportPath", build);
    for (String text : errors.lines().toList()) {
      emit(
          List.of(
              importPath, new Field("Action", "build-output"), new Field("Output", text + "\n")));
    }
    emit(List.of(importPath, new Field("Action", "build-fail")));
  }

  void start() {
    event("start");
  }

  void write(byte[] bytes, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      boolean beginsCharacter = (bytes[i] & 0xc0) != 0x80;
      int limit = beginsCharacter ? MOST_OUTPUT_BYTES : MOST_OUTPUT_BYTES + 3;
      if (bytes[i] == MARK || (!marked && line.size() >= limit)) {
        endLine();
      }
      if (bytes[i] == MARK) {
        marked = true;
      } else {
        line.write(bytes[i]);
      }
      if (bytes[i] == '\n') {
        endLine();
      }
    }
  }

  /** Gives the package's last line and its verdict. {@code failedBuild} may be empty. */
  void end(String summary, String action, String failedBuild) {
    endLine();
    turnTo("");
    output(summary);
    Field elapsed = seconds(BigDecimal.valueOf((System.nanoTime() - startNanos) / 1_000_000, 3));
    if (failedBuild.isEmpty()) {
      event(action, elapsed);
    } else {
      event(action, elapsed, new Field("FailedBuild", failedBuild));
    }
  }

  private void endLine() {
    String text = line.toString(UTF_8);
    Matcher step = STEP.matcher(text);
    Matcher verdict = VERDICT.matcher(text);
    if (marked && step.matches()) {
      step(step, text);
    } else if (marked && verdict.matches()) {
      verdict(verdict, text);
    } else if (!text.isEmpty()) {
      if (marked && text.matches("PASS\n|FAIL\n")) {
        turnTo("");
      }
      output(text);
    }
    line.reset();
    marked = false;
  }

  private void step(Matcher step, String text) {
    turnTo(step.group(2));
    switch (step.group(1)) {
      case "NAME" -> {}
      case "PAUSE" -> {
        output(text);
        event("pause");
      }
      case "ATTR" -> {
        event("attr", new Field("Key", step.group(3)), new Field("Value", step.group(4)));
        output(text);
      }
      default -> {
        event(step.group(1).equals("RUN") ? "run" : "cont");
        output(text);
      }
    }
  }

  private void verdict(Matcher verdict, String text) {
    turnTo(verdict.group(2));
    output(text);
    String action = verdict.group(1).toLowerCase(Locale.ROOT);
    String elapsed = verdict.group(3);
    waitingVerdict =
        elapsed == null
            ? () -> event(action)
            : () -> event(action, seconds(new BigDecimal(elapsed)));
  }

  private void turnTo(String next) {
    waitingVerdict.run();
    waitingVerdict = () -> {};
    test = next;
  }

  private static Field seconds(BigDecimal elapsed) {
    return new Field("Elapsed", elapsed.stripTrailingZeros());
  }

  private void output(String text) {
    event("output", new Field("Output", text));
  }

  private void event(String action, Field... more) {
    List<Field> fields = new ArrayList<>();
    fields.add(
        new Field(
            "Time",
            DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                OffsetDateTime.now(ZoneId.systemDefault()))));
    fields.add(new Field("Action", action));
    fields.add(new Field("Package", path));
    fields.add(new Field("Test", test));
    fields.addAll(List.of(more));
    emit(fields);
  }

  /** Leaves out what is empty. */
  private void emit(List<Field> fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator event = json.createGenerator(text)) {
      event.writeStartObject();
      for (Field field : fields) {
        if (field.value instanceof BigDecimal number) {
          event.writeFieldName(field.name);
          event.writeNumber(number.toPlainString());
        } else if (field.value instanceof String string && !string.isEmpty()) {
          event.writeStringField(field.name, string);
        }
      }
      event.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String written = text + "\n";
    for (int i = 0; i < ESCAPED_BY_GO.length(); i++) {
      char escaped = ESCAPED_BY_GO.charAt(i);
      written =
          written.replace(String.valueOf(escaped), "\\u" + HexFormat.of().toHexDigits(escaped));
    }
    out.accept(written);
  }
}
