package dev.gmpgo.engine.random;

import java.util.List;

/**
 * A type of a random program.
 *
 * @param parts a struct's fields, which are named f0, f1 and so on; a map's key and value; or else
 *     the element
 */
record GoType(String name, Kind kind, List<GoType> parts) {
  static final int ARRAY_LENGTH = 3;
  static final GoType INT = basic("int", Kind.INTEGER);
  static final GoType BOOL = basic("bool", Kind.BOOL);
  static final GoType STRING = basic("string", Kind.STRING);
  static final List<GoType> NUMBERS =
      List.of(
          INT,
          basic("int8", Kind.INTEGER),
          basic("int16", Kind.INTEGER),
          basic("int32", Kind.INTEGER),
          basic("int64", Kind.INTEGER),
          basic("uint8", Kind.INTEGER),
          basic("uint16", Kind.INTEGER),
          basic("uint32", Kind.INTEGER),
          basic("uint64", Kind.INTEGER),
          basic("float32", Kind.FLOAT),
          basic("float64", Kind.FLOAT));

  enum Kind {
    INTEGER,
    FLOAT,
    BOOL,
    STRING,
    STRUCT,
    ARRAY,
    SLICE,
    MAP,
    POINTER
  }

  private static GoType basic(String name, Kind kind) {
    return new GoType(name, kind, List.of());
  }

  GoType array() {
    return new GoType("[" + ARRAY_LENGTH + "]" + name, Kind.ARRAY, List.of(this));
  }

  GoType slice() {
    return new GoType("[]" + name, Kind.SLICE, List.of(this));
  }

  GoType pointer() {
    return new GoType("*" + name, Kind.POINTER, List.of(this));
  }

  GoType mapTo(GoType value) {
    return new GoType("map[" + name + "]" + value.name, Kind.MAP, List.of(this, value));
  }

  /** What an array, slice, map or pointer holds. */
  GoType element() {
    return parts.get(parts.size() - 1);
  }

  boolean isNumber() {
    return kind == Kind.INTEGER || kind == Kind.FLOAT;
  }

  /** Whether a copy of a value shares memory with the original. */
  boolean isReference() {
    return kind == Kind.SLICE || kind == Kind.MAP || kind == Kind.POINTER;
  }

  /** Whether a value of the other type can be reached from one of this type. */
  boolean leadsTo(GoType other) {
    return equals(other)
        || (kind == Kind.STRUCT
            ? parts.stream().anyMatch(part -> part.leadsTo(other))
            : !parts.isEmpty() && element().leadsTo(other));
  }

  @Override
  public String toString() {
    return name;
  }
}
