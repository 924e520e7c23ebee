package dev.gmpgo.inspect.trace;

import java.util.Locale;

/** What an event can say. {@link Kind} tells what each field means in each event. */
public enum Field {
  G(Long.class),
  M(Long.class),
  P(Long.class),
  BY(Long.class),
  PARENT(Long.class),
  VICTIM(Long.class),
  HELD(Long.class),
  CHOSEN(Long.class),
  COUNT(Long.class),
  AVAILABLE(Long.class),
  NANOS(Long.class),
  SITE(Long.class),
  LINE(Long.class),
  STATUS(Long.class),
  BYTES(Long.class),
  PEER(Long.class),
  PEER_SITE(Long.class),
  CAPACITY(Long.class),
  GOROUTINES(Long.class),
  THREADS(Long.class),
  GLOBAL(Long.class),
  LOCAL(Long.class),
  NAME(String.class),
  VALUE(String.class),
  SENDS(String.class),
  SHARED(Boolean.class),
  WRITES(Boolean.class),
  PEER_WRITES(Boolean.class),
  FROM(String.class),
  TO(String.class),
  WHY(String.class),
  CAUSE(String.class),
  REASON(String.class),
  ON(String.class),
  WAKER(String.class),
  WHERE(String.class),
  FUNCTION(String.class),
  FILE(String.class),
  STREAM(String.class),
  TEXT(String.class),
  KEPT(Boolean.class),
  SPINNING(Boolean.class);

  /** Its key in the stored form. */
  public final String key = name().toLowerCase(Locale.ROOT);

  final Class<?> type;

  Field(Class<?> type) {
    this.type = type;
  }
}
