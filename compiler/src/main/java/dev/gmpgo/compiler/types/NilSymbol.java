package dev.gmpgo.compiler.types;

/** The predeclared {@code nil}. */
public final class NilSymbol extends Symbol {
  NilSymbol() {
    super("nil", Universe.PACKAGE);
    setType(BasicType.UNTYPED_NIL);
  }
}
