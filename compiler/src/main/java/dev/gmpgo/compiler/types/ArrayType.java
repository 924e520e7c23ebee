package dev.gmpgo.compiler.types;

/** {@code [length]element}. */
public final class ArrayType extends Type {
  private final long length;
  private final Type element;

  public ArrayType(long length, Type element) {
    this.length = length;
    this.element = element;
  }

  public long length() {
    return length;
  }

  public Type element() {
    return element;
  }
}
