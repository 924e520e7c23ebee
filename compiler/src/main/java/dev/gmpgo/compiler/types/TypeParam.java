package dev.gmpgo.compiler.types;

import org.jspecify.annotations.Nullable;

/** A type parameter. Each declaration makes new ones, the receiver of each method included. */
public final class TypeParam extends Type {
  private final TypeSymbol symbol;
  private @Nullable Type constraint;

  /** The symbol's completer, if it has one, sets the constraint. */
  public TypeParam(TypeSymbol symbol) {
    this.symbol = symbol;
  }

  public TypeSymbol symbol() {
    return symbol;
  }

  /** A type whose underlying type is an interface; {@code any} while it is being worked out. */
  public Type constraint() {
    if (constraint == null) {
      symbol.complete();
    }
    return constraint == null ? Universe.ANY : constraint;
  }

  public void setConstraint(Type constraint) {
    this.constraint = constraint;
  }

  public TypeSet typeSet() {
    return (constraint().underlying() instanceof InterfaceType bound ? bound : Universe.ANY)
        .typeSet();
  }
}
