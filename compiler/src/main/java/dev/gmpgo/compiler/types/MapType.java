package dev.gmpgo.compiler.types;

/** {@code map[key]value}. */
public final class MapType extends Type {
  private final Type key;
  private final Type value;

  public MapType(Type key, Type value) {
    this.key = key;
    this.value = value;
  }

  public Type key() {
    return key;
  }

  public Type value() {
    return value;
  }
}
