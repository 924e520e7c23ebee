package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Checks infix operators, but for the {@link Comparisons}. */
final class BinaryOperators {
  /** The longest constant shift: enough to write the smallest float64 as a quotient. */
  private static final BigInteger LONGEST_SHIFT = BigInteger.valueOf(1023 - 1 + 52);

  private final Env env;

  BinaryOperators(Env env) {
    this.env = env;
  }

  /** Checks a chain of operators from left to right, without recursion however long it is. */
  Operand chain(Expr.Binary whole) {
    List<Expr.Binary> links = new ArrayList<>();
    Expr first = whole;
    while (first instanceof Expr.Binary link) {
      links.add(link);
      first = link.left();
    }
    Operand x = env.expressions.value(first);
    for (int i = links.size() - 1; i >= 0; i--) {
      Expr.Binary link = links.get(i);
      x = apply(link, x, env.expressions.value(link.right()), false);
      if (i > 0) {
        env.expressions.record(link, x);
      }
    }
    return x;
  }

  /** The result of the operation, which {@code assigning} is the one inside {@code x op= y}. */
  Operand apply(Expr.Binary e, Operand x, Operand y, boolean assigning) {
    Operator op = e.op();
    if (x.isInvalid() || y.isInvalid()) {
      return Operand.invalid();
    } else if (op.isShift()) {
      return shift(e, x, y);
    } else if (!env.untyped.match(x, y)) {
      return Operand.invalid();
    } else if (op.isComparison()) {
      return new Comparisons(env).operator(op, x, y);
    } else if (!Identity.identical(x.type, y.type)) {
      String symbol = assigning ? op.symbol() + "=" : op.symbol();
      return env.error(
          e,
          "invalid operation: %s %s %s (mismatched types %s and %s)",
          e.left(),
          symbol,
          e.right(),
          x.type,
          y.type);
    } else if (!Types.all(x.type, traitsFor(op))) {
      return env.error(e, "invalid operation: operator %s not defined on %s", op.symbol(), x);
    }
    boolean divides = op == Operator.DIV || op == Operator.REM;
    if (divides
        && y.isConstant()
        && Constants.isZero(y.constant())
        && (x.isConstant() || Types.all(x.type, BasicType.IS_INTEGER))) {
      return env.error(y.expr, "invalid operation: division by zero");
    }
    if (x.isConstant() && y.isConstant()) {
      return Folding.fitted(env, e, x.type, Folding.binary(op, x.constant(), y.constant()));
    } else if (op == Operator.SUB && !y.isConstant()) {
      new AddressUses(env).subtraction(e, x.type);
    }
    return Operand.value(x.type);
  }

  private static int traitsFor(Operator op) {
    return switch (op) {
      case OR_OR, AND_AND -> BasicType.IS_BOOLEAN;
      case ADD -> BasicType.IS_NUMERIC | BasicType.IS_STRING;
      case SUB, MUL, DIV -> BasicType.IS_NUMERIC;
      default -> BasicType.IS_INTEGER;
    };
  }

  private Operand shift(Expr.Binary e, Operand x, Operand count) {
    boolean whole = x.isConstant() && x.isUntyped() && Constants.toInt(x.constant()) != null;
    if (!whole && !Types.all(x.type, BasicType.IS_INTEGER)) {
      return env.error(e, "invalid operation: shifted operand %s must be integer", x);
    } else if (!checkCount(count, x.isConstant())) {
      return Operand.invalid();
    } else if (!x.isConstant() || !count.isConstant()) {
      // An untyped operand stays so, until the context of the shift gives it a type.
      return Operand.value(x.type);
    }
    BigInteger places = Folding.integer(count.constant());
    if (places.compareTo(LONGEST_SHIFT) > 0) {
      return env.error(count.expr, "invalid operation: invalid shift count %s", count);
    }
    BigInteger shifted =
        Folding.integer(x.constant())
            .shiftLeft(e.op() == Operator.SHL ? places.intValue() : -places.intValue());
    Type type = Types.is(x.type, BasicType.IS_INTEGER) ? x.type : BasicType.UNTYPED_INT;
    return Folding.fitted(env, e, type, new IntConstant(shifted));
  }

  private boolean checkCount(Operand count, boolean shiftsConstant) {
    IntConstant known = count.isConstant() ? Constants.toInt(count.constant()) : null;
    if (known != null && known.value().signum() < 0) {
      env.error(count.expr, "invalid operation: negative shift count %s", count);
      return false;
    } else if (count.isUntyped()) {
      return env.untyped.convert(count, BasicType.UINT);
    } else if (!Types.all(count.type, BasicType.IS_INTEGER) && (known == null || !shiftsConstant)) {
      env.error(count.expr, "invalid operation: shift count %s must be integer", count);
      return false;
    }
    return count.isConstant()
        || Types.all(count.type, BasicType.IS_UNSIGNED)
        || env.requires(13, count.expr, "invalid operation: signed shift count %s", count);
  }
}
