package dev.gmpgo.inspect.trace;

import org.jspecify.annotations.Nullable;

/** One thing that happened, {@code nanos} after the start of the run. */
public final class Event {
  /** What {@link #number} gives for a field that is absent. */
  public static final long NONE = -1;

  public final Kind kind;
  public final long nanos;

  /** In the order of the kind's fields. */
  final @Nullable Object[] values;

  Event(Kind kind, long nanos, @Nullable Object... values) {
    this.kind = kind;
    this.nanos = nanos;
    this.values = values;
  }

  /** Null if the field is absent, or is not one of this kind's. */
  public @Nullable Object get(Field field) {
    int index = kind.fields.indexOf(field);
    return index < 0 ? null : values[index];
  }

  public long number(Field field) {
    return get(field) instanceof Long number ? number : NONE;
  }

  /** Empty if the field is absent. */
  public String text(Field field) {
    return get(field) instanceof String text ? text : "";
  }

  public boolean flag(Field field) {
    return get(field) instanceof Boolean flag && flag;
  }

  public long g() {
    return number(Field.G);
  }

  public long m() {
    return number(Field.M);
  }

  public long p() {
    return number(Field.P);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(kind.key).append(" t=").append(nanos);
    for (Field field : kind.fields) {
      text.append(' ').append(field.key).append('=').append(get(field));
    }
    return text.toString();
  }
}
