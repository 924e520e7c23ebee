package dev.gmpgo.compiler.types;

import java.util.List;

/** The type of a call that has no result or several, and of a comma-ok expression. */
public final class TupleType extends Type {
  public static final TupleType EMPTY = new TupleType(List.of());

  private final List<Type> elements;

  public TupleType(List<Type> elements) {
    this.elements = List.copyOf(elements);
  }

  public List<Type> elements() {
    return elements;
  }
}
