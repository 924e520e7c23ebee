package dev.gmpgo.inspect.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.function.Predicate;

/** Writes the sentences of chosen events, each after its time. */
public final class Narrator implements Sink {
  private final Sentences sentences = new Sentences();
  private final Writer out;
  private final Predicate<Event> chosen;
  private long told;

  public Narrator(Writer out, Predicate<Event> chosen) {
    this.out = out;
    this.chosen = chosen;
  }

  /** How many sentences it has written. */
  long told() {
    return told;
  }

  @Override
  public void accept(Event event) throws IOException {
    if (!chosen.test(event)) {
      sentences.remember(event);
    } else {
      String sentence = sentences.of(event);
      if (sentence != null) {
        told++;
        out.write(String.format(Locale.ROOT, "[%10.3fms] %s\n", event.nanos / 1e6, sentence));
      }
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void end() throws IOException {
    out.flush();
  }
}
