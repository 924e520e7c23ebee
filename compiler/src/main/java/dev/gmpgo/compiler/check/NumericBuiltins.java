package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.ComplexConstant;
import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import java.util.List;

/** Checks the built-ins that compute a constant from constants: complex, real, imag, min, max. */
final class NumericBuiltins {
  private final Env env;
  private final Expr.Call call;
  private final Builtin builtin;

  NumericBuiltins(Env env, Expr.Call call, Builtin builtin) {
    this.env = env;
    this.call = call;
    this.builtin = builtin;
  }

  Operand complex(Operand x, Operand y) {
    if (x.isUntyped() && y.isUntyped() && x.isConstant() && y.isConstant()) {
      toUntypedFloat(x);
      toUntypedFloat(y);
    } else if (!env.untyped.convert(x, y.isUntyped() ? BasicType.FLOAT64 : y.type)
        || !env.untyped.convert(y, x.type)) {
      return Operand.invalid();
    }
    if (!Identity.identical(x.type, y.type)) {
      return env.error(
          x.expr, "invalid operation: %s (mismatched types %s and %s)", call, x.type, y.type);
    } else if (!Types.is(x.type, BasicType.IS_FLOAT)) {
      return env.error(
          x.expr, "invalid argument: arguments have type %s, expected floating-point", x.type);
    }
    Type type =
        x.isUntyped()
            ? BasicType.UNTYPED_COMPLEX
            : Types.hasKind(x.type, BasicType.Kind.FLOAT32)
                ? BasicType.COMPLEX64
                : BasicType.COMPLEX128;
    return x.isConstant() && y.isConstant()
        ? Operand.constant(
            type, new ComplexConstant(Constants.real(x.constant()), Constants.real(y.constant())))
        : Operand.value(type);
  }

  private static void toUntypedFloat(Operand x) {
    if (Constants.toFloat(x.constant()) != null) {
      x.type = BasicType.UNTYPED_FLOAT;
    }
  }

  /** Checks {@code real(x)} or {@code imag(x)}. */
  Operand part(Operand x) {
    if (x.isUntyped() && x.isConstant()) {
      x.type = Constants.isNumber(x.constant()) ? BasicType.UNTYPED_COMPLEX : x.type;
    } else if (!env.untyped.convert(x, BasicType.COMPLEX128)) {
      return Operand.invalid();
    }
    if (!Types.is(x.type, BasicType.IS_COMPLEX)) {
      return env.error(
          x.expr, "invalid argument: argument has type %s, expected complex type", x.type);
    }
    Type type =
        x.isUntyped()
            ? BasicType.UNTYPED_FLOAT
            : Types.hasKind(x.type, BasicType.Kind.COMPLEX64)
                ? BasicType.FLOAT32
                : BasicType.FLOAT64;
    if (!x.isConstant()) {
      return Operand.value(type);
    }
    return Operand.constant(
        type,
        builtin == Builtin.REAL ? Constants.real(x.constant()) : Constants.imag(x.constant()));
  }

  /** Checks {@code min} or {@code max}. */
  Operand extreme(List<Operand> args) {
    env.requires(21, call, "built-in %s", builtin.goName());
    Operand best = args.get(0);
    boolean constant = true;
    for (Operand arg : args) {
      if (!Types.all(arg.type, BasicType.IS_ORDERED)) {
        return env.error(arg.expr, "invalid argument: %s cannot be ordered", arg);
      } else if (!env.untyped.match(best, arg)) {
        return Operand.invalid();
      } else if (!Identity.identical(best.type, arg.type)) {
        return env.error(
            arg.expr,
            "invalid argument: mismatched types %s (previous argument) and %s (type of %s)",
            best.type,
            arg.type,
            arg.expr);
      }
      constant &= arg.isConstant();
      if (!constant
          || Folding.compare(
              builtin == Builtin.MIN ? Operator.LSS : Operator.GTR,
              arg.constant(),
              best.constant())) {
        best = arg;
      }
    }
    if (constant) {
      return Operand.constant(best.type, best.constant());
    }
    Type type = Types.defaultType(best.type);
    for (Operand arg : args) {
      if (!env.untyped.convert(arg, type)) {
        return Operand.invalid();
      }
    }
    return Operand.value(type);
  }
}
