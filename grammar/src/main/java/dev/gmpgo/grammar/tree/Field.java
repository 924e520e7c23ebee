package dev.gmpgo.grammar.tree;

import org.jspecify.annotations.Nullable;

/**
 * One struct field, interface element, parameter, result or type parameter.
 *
 * <p>{@code a, b T} is two fields that share one type node, the same by identity.
 *
 * @param name null if the field is embedded or the parameter unnamed
 * @param tag a struct field's tag
 */
public record Field(Expr.@Nullable Name name, Expr type, Expr.@Nullable Literal tag)
    implements Node {
  @Override
  public int pos() {
    return name == null ? type.start() : name.pos();
  }
}
