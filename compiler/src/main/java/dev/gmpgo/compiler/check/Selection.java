package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Member;
import dev.gmpgo.compiler.types.Type;

/**
 * What a selector means, unless it is a qualified name. Where the receiver mentions a type
 * parameter, look the method up again after substitution, with {@link Members#lookup}.
 *
 * @param receiver the type of the operand, or the operand itself in a method expression
 */
public record Selection(Kind kind, Type receiver, Member member) {
  /** The three things that {@code x.name} can be. */
  public enum Kind {
    FIELD,
    METHOD_VALUE,
    METHOD_EXPRESSION
  }
}
