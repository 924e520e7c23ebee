package dev.gmpgo.compiler.types;

import dev.gmpgo.grammar.tree.Expr;

/** A channel type. */
public final class ChanType extends Type {
  private final Expr.ChanDir dir;
  private final Type element;

  public ChanType(Expr.ChanDir dir, Type element) {
    this.dir = dir;
    this.element = element;
  }

  public Expr.ChanDir dir() {
    return dir;
  }

  public Type element() {
    return element;
  }
}
