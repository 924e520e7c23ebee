package dev.gmpgo.inspect.trace;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses the events that tell the story of one goroutine, thread or P. */
public final class Subject implements Predicate<Event> {
  private static final Pattern NAME = Pattern.compile("(?i)([gmp])([0-9]{1,18})");

  private final Field field;
  private final long id;

  private Subject(Field field, long id) {
    this.field = field;
    this.id = id;
  }

  /** Null unless the name is like G17, M5 or P0. */
  public static @Nullable Subject named(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      return null;
    }
    char letter = Character.toUpperCase(name.charAt(0));
    return new Subject(Field.valueOf(String.valueOf(letter)), Long.parseLong(parts.group(2)));
  }

  boolean isGoroutine(long g) {
    return field == Field.G && id == g;
  }

  @Override
  public boolean test(Event e) {
    if (field != Field.G && Sentences.isDetail(e)) {
      return false;
    }
    if (e.number(field) == id) {
      // An M's story is what it ran, not all that those goroutines did to others.
      return field != Field.M
          || !(e.kind == Kind.QUEUE || e.kind == Kind.WAKE || e.kind == Kind.CREATE);
    }
    return switch (field) {
      case G ->
          e.number(e.kind == Kind.WAKE ? Field.BY : Field.PARENT) == id
              || e.number(Field.PEER) == id
              || e.number(Field.HELD) == id
              || e.number(Field.CHOSEN) == id;
      case M -> e.kind != Kind.WAKE && e.number(Field.BY) == id;
      default -> e.number(Field.VICTIM) == id;
    };
  }
}
