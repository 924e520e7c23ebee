package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.BoolConstant;
import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.constant.FloatConstant;
import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Representation;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import java.math.BigInteger;
import java.util.Objects;

/** Evaluates operators on constants, and sees that the results fit. */
final class Folding {
  /** The precision of untyped integers in Go's compiler. */
  private static final int INTEGER_BITS = 512;

  /** gmpgo's limit on a string constant, which doubling could otherwise make enormous. */
  private static final long STRING_BYTES = 1 << 26;

  private Folding() {}

  /** Applies an operator that is neither a comparison nor a shift to constants of one type. */
  static Constant binary(Operator op, Constant a, Constant b) {
    return switch (op) {
      case OR_OR -> a == BoolConstant.TRUE ? a : b;
      case AND_AND -> a == BoolConstant.TRUE ? b : a;
      case ADD -> Constants.add(a, b);
      case SUB -> Constants.subtract(a, b);
      case MUL -> Constants.multiply(a, b);
      case DIV -> Constants.divide(a, b);
      case REM -> new IntConstant(integer(a).remainder(integer(b)));
      case AND -> new IntConstant(integer(a).and(integer(b)));
      case OR -> new IntConstant(integer(a).or(integer(b)));
      case XOR -> new IntConstant(integer(a).xor(integer(b)));
      case AND_NOT -> new IntConstant(integer(a).andNot(integer(b)));
      default -> throw new IllegalArgumentException(op.symbol());
    };
  }

  static boolean compare(Operator op, Constant a, Constant b) {
    return switch (op) {
      case EQL -> Constants.equal(a, b);
      case NEQ -> !Constants.equal(a, b);
      case LSS -> Constants.compare(a, b) < 0;
      case LEQ -> Constants.compare(a, b) <= 0;
      case GTR -> Constants.compare(a, b) > 0;
      case GEQ -> Constants.compare(a, b) >= 0;
      default -> throw new IllegalArgumentException(op.symbol());
    };
  }

  static Constant unary(Operator op, Constant a, BasicType type) {
    if (op == Operator.XOR && type.is(BasicType.IS_UNSIGNED)) {
      BigInteger ones = BigInteger.ONE.shiftLeft(type.size() * Byte.SIZE).subtract(BigInteger.ONE);
      return new IntConstant(integer(a).xor(ones));
    }
    return switch (op) {
      case NOT -> BoolConstant.of(a == BoolConstant.FALSE);
      case SUB -> Constants.negate(a);
      case XOR -> new IntConstant(integer(a).not());
      default -> a;
    };
  }

  /** The value of a constant that is known to be a whole number. */
  static BigInteger integer(Constant whole) {
    return Objects.requireNonNull(Constants.toInt(whole)).value();
  }

  static boolean isTooLarge(FloatConstant real) {
    return real.signum() != 0 && real.log2() > Integer.MAX_VALUE;
  }

  /** The result of the expression as a constant of the type, or an error if it does not fit. */
  static Operand fitted(Env env, Expr e, Type type, Constant value) {
    Operand x = Operand.constant(type, value);
    x.expr = e;
    if (value instanceof StringConstant string) {
      return string.length() <= STRING_BYTES
          ? x
          : env.error(
              e.pos(),
              "string constant longer than %s bytes, which is gmpgo's limit",
              STRING_BYTES);
    } else if (!x.isUntyped()) {
      x.value = Representation.of(value, (BasicType) type.underlying());
      if (x.value == null) {
        x.value = value;
        return env.error(e, "%s overflows %s", x, type.underlying());
      }
    } else if (value instanceof IntConstant integer) {
      if (integer.value().abs().bitLength() > INTEGER_BITS) {
        return env.error(e.pos(), "constant %soverflow", operationName(e));
      }
    } else if (Constants.isNumber(value)
        && (isTooLarge(Constants.real(value)) || isTooLarge(Constants.imag(value)))) {
      return env.error(e.pos(), "constant result is not representable");
    }
    return x;
  }

  private static String operationName(Expr e) {
    if (!(e instanceof Expr.Binary binary)) {
      return e instanceof Expr.Unary unary && unary.op() == Operator.XOR
          ? "bitwise complement "
          : "";
    }
    return switch (binary.op()) {
      case ADD -> "addition ";
      case SUB -> "subtraction ";
      case XOR -> "bitwise XOR ";
      case MUL -> "multiplication ";
      case SHL -> "shift ";
      default -> "";
    };
  }
}
