package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;

/** Checks prefix operators. */
final class UnaryOperators {
  private final Env env;

  UnaryOperators(Env env) {
    this.env = env;
  }

  Operand check(Expr.Unary e) {
    Operand x =
        e.op() == Operator.MUL
            ? env.expressions.valueOrType(e.operand())
            : env.expressions.value(e.operand());
    if (x.isInvalid()) {
      return x;
    }
    return switch (e.op()) {
      case MUL -> indirection(x);
      case AND -> address(x);
      case RECEIVE -> receive(x);
      case TILDE -> tilde(e, x);
      case NOT -> arithmetic(e, x, BasicType.IS_BOOLEAN);
      case XOR -> arithmetic(e, x, BasicType.IS_INTEGER);
      default -> arithmetic(e, x, BasicType.IS_NUMERIC);
    };
  }

  private Operand indirection(Operand x) {
    if (x.mode == Operand.Mode.TYPE) {
      env.types.requireValueType(x.expr, x.type);
      return new Operand(Operand.Mode.TYPE, new PointerType(x.type));
    }
    if (Types.core(x.type) instanceof PointerType pointer) {
      return new Operand(Operand.Mode.VARIABLE, pointer.element());
    }
    for (Type each : Types.specificTypes(x.type)) {
      if (!(each.underlying() instanceof PointerType)) {
        return env.error(x.expr, "invalid operation: cannot indirect %s", x);
      }
    }
    return env.error(x.expr, "invalid operation: pointers of %s must have identical base types", x);
  }

  private Operand address(Operand x) {
    if (x.mode != Operand.Mode.VARIABLE && !(x.expr.unparen() instanceof Expr.Composite)) {
      return env.error(x.expr, "invalid operation: cannot take address of %s", x);
    }
    return Operand.value(new PointerType(x.type));
  }

  private Operand receive(Operand x) {
    env.effects++;
    return new Operand(
        Operand.Mode.COMMA_OK, channelElement(x.expr.start(), x, Expr.ChanDir.RECEIVE));
  }

  /** The element type of a channel that can be used in the direction; invalid after an error. */
  Type channelElement(int pos, Operand x, Expr.ChanDir use) {
    String action = use == Expr.ChanDir.SEND ? "send to" : "receive from";
    for (Type each : Types.specificTypes(x.type)) {
      String fault = "non-channel";
      if (each.underlying() instanceof ChanType channel) {
        if (channel.dir() == Expr.ChanDir.BOTH || channel.dir() == use) {
          continue;
        }
        fault = use == Expr.ChanDir.SEND ? "receive-only channel" : "send-only channel";
      }
      if (!(x.type instanceof TypeParam)) {
        return env.error(pos, "invalid operation: cannot %s %s %s %s", action, fault, each, x).type;
      }
      String why = each == x.type ? "no specific channel type" : env.text("%s %s", fault, each);
      return env.error(pos, "invalid operation: cannot %s %s: %s", action, x, why).type;
    }
    return Types.core(x.type) instanceof ChanType channel
        ? channel.element()
        : env.error(pos, "invalid operation: cannot %s %s: %s", action, x, env.whyNoCore(x.type))
            .type;
  }

  private Operand tilde(Expr.Unary e, Operand x) {
    String hint = Types.all(x.type, BasicType.IS_INTEGER) ? " (use ^ for bitwise complement)" : "";
    return env.error(e, "cannot use ~ outside of interface or type constraint%s", hint);
  }

  private Operand arithmetic(Expr.Unary e, Operand x, int traits) {
    if (!Types.all(x.type, traits)) {
      return env.error(
          x.expr, "invalid operation: operator %s not defined on %s", e.op().symbol(), x);
    }
    if (x.isConstant() && x.type.underlying() instanceof BasicType basic) {
      return Folding.fitted(env, e, x.type, Folding.unary(e.op(), x.constant(), basic));
    }
    return Operand.value(x.type);
  }
}
