package dev.gmpgo.compiler.types;

/** {@code []element}. */
public final class SliceType extends Type {
  private final Type element;

  public SliceType(Type element) {
    this.element = element;
  }

  public Type element() {
    return element;
  }
}
