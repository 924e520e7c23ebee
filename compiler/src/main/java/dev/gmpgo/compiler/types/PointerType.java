package dev.gmpgo.compiler.types;

/** {@code *element}. */
public final class PointerType extends Type {
  private final Type element;

  public PointerType(Type element) {
    this.element = element;
  }

  public Type element() {
    return element;
  }
}
