package dev.gmpgo.inspect.explore;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** A report for a script: one object on one line, as docs/finding-bugs.md describes it. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Report report) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("schedules", report.schedules());
      json.writeNumberField("cutOff", report.cutOff());
      json.writeArrayFieldStart("findings");
      for (Report.Entry entry : report.entries()) {
        write(entry, json);
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static void write(Report.Entry entry, JsonGenerator json) throws IOException {
    Finding finding = entry.finding();
    json.writeStartObject();
    json.writeStringField("kind", finding.kind().word());
    json.writeStringField("schedule", entry.token().toString());
    json.writeStringField("summary", finding.summary());
    if (!entry.test().isEmpty()) {
      json.writeStringField("test", entry.test());
    }
    Place place = finding.place();
    if (place != null) {
      json.writeStringField("file", place.file());
      json.writeNumberField("line", place.line());
    }
    json.writeNumberField("first", entry.firstSchedule());
    json.writeNumberField("times", entry.times());
    json.writeStringField("explanation", finding.explanation());
    json.writeArrayFieldStart("switches");
    for (String step : entry.story()) {
      json.writeString(step.stripTrailing());
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
