package dev.gmpgo.inspect.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Tells what happened to one subject. A goroutine's story ends with where its time went. */
public final class Story implements Sink {
  private final Writer out;
  private final Subject subject;
  private final Narrator narrator;
  private final Map<String, Long> nanosByActivity = new LinkedHashMap<>();

  /** Null while the goroutine does not exist. */
  private @Nullable String activity;

  private long lastNanos;

  public Story(Writer out, Subject subject) {
    this.out = out;
    this.subject = subject;
    this.narrator = new Narrator(out, subject);
  }

  /** Whether the trace said nothing of the subject. */
  public boolean isEmpty() {
    return narrator.told() == 0;
  }

  @Override
  public void accept(Event event) throws IOException {
    narrator.accept(event);
    if (activity != null) {
      nanosByActivity.merge(activity, Math.max(0, event.nanos - lastNanos), Long::sum);
    }
    lastNanos = event.nanos;
    if (subject.isGoroutine(event.g()) && !event.kind.isDeed()) {
      activity =
          switch (event.kind) {
            case RUN -> "running";
            case BLOCK -> "waiting";
            case CALL -> "in blocking calls";
            case END -> null;
            default -> "runnable";
          };
    }
  }

  @Override
  public void end() throws IOException {
    StringJoiner account = new StringJoiner(", ", "In all: ", ".\n").setEmptyValue("");
    nanosByActivity.forEach((doing, nanos) -> account.add(Sentences.duration(nanos) + " " + doing));
    out.write(account.toString());
    narrator.end();
  }
}
