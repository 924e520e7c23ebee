package dev.gmpgo.inspect.explore;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A report for a script: one object on one line, as docs/finding-bugs.md describes it. */
public final class JsonReport {
  private interface Writer<T> {
    void write(String pkg, T item, JsonGenerator json) throws IOException;
  }

  private JsonReport() {}

  public static String of(Survey survey) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("schedules", survey.sum(Report::schedules));
      json.writeNumberField("cutOff", survey.sum(Report::cutOff));
      writeAll("findings", survey, Report::entries, JsonReport::write, json);
      writeAll("notExplored", survey, Report::gaps, JsonReport::write, json);
      writeAll("timing", survey, Report::assumptions, JsonReport::write, json);
      writeAll("searches", survey, Report::reaches, JsonReport::write, json);
      json.writeNumberField("known", survey.sum(Report::known));
      if (survey.interrupted()) {
        json.writeBooleanField("interrupted", true);
      }
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static <T> void writeAll(
      String name,
      Survey survey,
      Function<Report, List<T>> part,
      Writer<T> writer,
      JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (Map.Entry<String, Report> each : survey.reports().entrySet()) {
      for (T item : part.apply(each.getValue())) {
        writer.write(each.getKey(), item, json);
      }
    }
    json.writeEndArray();
  }

  private static void write(String pkg, Reach reach, JsonGenerator json) throws IOException {
    json.writeStartObject();
    locate(pkg, reach.test(), null, json);
    json.writeNumberField("schedules", reach.schedules());
    json.writeStringField("end", reach.end().word);
    if (reach.isCoarse()) {
      json.writeBooleanField("coarse", true);
    }
    if (reach.bound() >= 0) {
      json.writeNumberField("bound", reach.bound());
    }
    json.writeEndObject();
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
    if (entry.isPlain()) {
      json.writeBooleanField("plainlyFailing", true);
    }
    json.writeArrayFieldStart("ids");
    for (String id : finding.ids()) {
      json.writeString(id);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("switches");
    for (String step : entry.story()) {
      json.writeString(step.stripTrailing());
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
