package dev.gmpgo.compiler.types;

import java.util.List;

/** {@code A | ~B}. Only an element of an interface. */
public final class UnionType extends Type {
  private final List<Term> terms;

  public UnionType(List<Term> terms) {
    this.terms = List.copyOf(terms);
  }

  List<Term> terms() {
    return terms;
  }
}
