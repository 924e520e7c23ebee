package dev.gmpgo.inspect.explore;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A report for a script: one object on one line, as docs/finding-bugs.md describes it. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Survey survey) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("schedules", survey.sum(Report::schedules));
      json.writeNumberField("cutOff", survey.sum(Report::cutOff));
      json.writeArrayFieldStart("findings");
      for (Map.Entry<String, Report> each : survey.reports().entrySet()) {
        for (Report.Entry entry : each.getValue().entries()) {
          write(each.getKey(), entry, json);
        }
      }
      json.writeEndArray();
      json.writeArrayFieldStart("notExplored");
      for (Map.Entry<String, Report> each : survey.reports().entrySet()) {
        for (Gap gap : each.getValue().gaps()) {
          write(each.getKey(), gap, json);
        }
      }
      json.writeEndArray();
      if (survey.interrupted()) {
        json.writeBooleanField("interrupted", true);
      }
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static void write(String pkg, Gap gap, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("cause", gap.cause().word);
    json.writeStringField("summary", gap.reason());
    locate(pkg, gap.test(), gap.place(), json);
    json.writeEndObject();
  }

  private static void locate(String pkg, String test, @Nullable Place place, JsonGenerator json)
      throws IOException {
    if (!pkg.isEmpty()) {
      json.writeStringField("package", pkg);
    }
    if (!test.isEmpty()) {
      json.writeStringField("test", test);
    }
    if (place != null) {
      json.writeStringField("file", place.file());
      json.writeNumberField("line", place.line());
    }
  }

  private static void write(String pkg, Report.Entry entry, JsonGenerator json) throws IOException {
    Finding finding = entry.finding();
    json.writeStartObject();
    json.writeStringField("kind", finding.kind().word());
    json.writeStringField("schedule", entry.token().toString());
    json.writeStringField("summary", finding.summary());
    locate(pkg, entry.test(), finding.place(), json);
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
