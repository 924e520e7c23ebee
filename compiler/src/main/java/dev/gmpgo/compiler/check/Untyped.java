package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.Representation;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives untyped values the types that their contexts ask for. */
final class Untyped {
  /** Whether an untyped value can take a type. */
  enum Fit {
    FITS,
    MISMATCH,
    TRUNCATED,
    OVERFLOWS
  }

  private final Env env;

  Untyped(Env env) {
    this.env = env;
  }

  /** Of two untyped types, the one that both can become; null if there is none. */
  static @Nullable BasicType wider(BasicType a, BasicType b) {
    if (a.is(BasicType.IS_NUMERIC) && b.is(BasicType.IS_NUMERIC)) {
      return a.kind().compareTo(b.kind()) > 0 ? a : b;
    }
    return a == b ? a : null;
  }

  /** Whether the untyped operand can take the target type. */
  static Fit fit(Operand x, Type target) {
    Type u = target.underlying();
    BasicType own = (BasicType) x.type;
    boolean fits;
    if (Types.isUntyped(target)) {
      fits = wider(own, (BasicType) target) != null;
    } else if (x.isNil()) {
      fits = Types.hasNil(target);
    } else if (u instanceof BasicType basic) {
      return fitBasic(own, x.value, basic);
    } else if (u instanceof TypeParam) {
      fits = true;
      for (Type each : Types.specificTypes(u)) {
        fits &= each != u && fit(x, each) == Fit.FITS;
      }
    } else {
      fits = u instanceof InterfaceType iface && iface.methods().isEmpty();
    }
    return fits ? Fit.FITS : Fit.MISMATCH;
  }

  private static Fit fitBasic(BasicType own, @Nullable Constant value, BasicType target) {
    boolean numbers = own.is(BasicType.IS_NUMERIC) && target.is(BasicType.IS_NUMERIC);
    if (value == null) {
      boolean booleans = own.is(BasicType.IS_BOOLEAN) && target.is(BasicType.IS_BOOLEAN);
      return numbers || booleans ? Fit.FITS : Fit.MISMATCH;
    } else if (Representation.of(value, target) != null) {
      return Fit.FITS;
    } else if (!numbers) {
      return Fit.MISMATCH;
    }
    return target.is(BasicType.IS_INTEGER) && !own.is(BasicType.IS_INTEGER)
        ? Fit.TRUNCATED
        : Fit.OVERFLOWS;
  }

  /** Converts the operand if it is untyped. Reports a failure, and invalidates the operand. */
  boolean convert(Operand x, Type target) {
    if (!x.isUntyped() || !Types.isValid(target)) {
      return !x.isInvalid();
    }
    Type type =
        !x.isNil() && Types.isInterface(target) && fit(x, target) == Fit.FITS
            ? Types.defaultType(x.type)
            : target;
    Fit fit = fit(x, type);
    if (fit != Fit.FITS) {
      String template =
          fit == Fit.MISMATCH
              ? "cannot convert %s to type %s"
              : fit == Fit.TRUNCATED ? "%s truncated to %s" : "%s overflows %s";
      env.error(x.expr, template, x, type.underlying());
      return x.invalidate();
    }
    return become(x, type);
  }

  /** Gives an operand its default type, if it is untyped. */
  boolean toDefault(Operand x) {
    return convert(x, Types.defaultType(x.type));
  }

  /** Changes the type of an untyped operand to one that it {@link Fit#FITS}. */
  boolean become(Operand x, Type target) {
    Type type = target;
    if (Types.isUntyped(target)) {
      type = Objects.requireNonNull(wider((BasicType) x.type, (BasicType) target));
    }
    if (type == x.type) {
      return true;
    }
    x.type = type;
    if (x.value != null) {
      x.value = represented(x.value, type);
    }
    return x.isPart || settle(x.expr, type) || x.invalidate();
  }

  private static Constant represented(Constant value, Type type) {
    Constant held =
        type.underlying() instanceof BasicType basic ? Representation.of(value, basic) : null;
    return held == null ? value : held;
  }

  /** Records the type of an untyped expression, and of the operands that take theirs from it. */
  boolean settle(Expr whole, Type type) {
    boolean sound = true;
    boolean shifted = false;
    Expr e = whole;
    while (e != null) {
      Facts.Entry entry = env.facts.entries.get(e);
      if (entry == null || !Types.isUntyped(entry.type)) {
        break;
      }
      if (entry.value != null && !Types.isUntyped(type)) {
        return settleConstant(e, entry, type, shifted) && sound;
      }
      entry.type = type;
      Expr next = null;
      if (entry.value != null) {
        break;
      } else if (e instanceof Expr.Paren paren) {
        next = paren.inner();
      } else if (e instanceof Expr.Unary unary) {
        next = unary.operand();
      } else if (e instanceof Expr.Binary binary && !binary.op().isComparison()) {
        shifted = binary.op().isShift();
        sound &= shifted || settle(binary.right(), type);
        next = binary.left();
      }
      e = next;
    }
    return sound;
  }

  private boolean settleConstant(Expr e, Facts.Entry entry, Type type, boolean shifted) {
    if (shifted && !Types.all(type, BasicType.IS_INTEGER)) {
      env.error(e, "invalid operation: shifted operand %s (type %s) must be integer", e, type);
      return false;
    }
    Operand x = Operand.constant(entry.type, Objects.requireNonNull(entry.value));
    x.expr = e;
    if (fit(x, type) != Fit.FITS) {
      return convert(x, type);
    }
    entry.type = type;
    entry.value = represented(x.constant(), type);
    if (e instanceof Expr.Paren paren) {
      return settle(paren.inner(), type);
    }
    return true;
  }

  /** Converts whichever operand is untyped towards the other, unless their kinds are far apart. */
  boolean match(Operand x, Operand y) {
    return !mayMatch(x, y) || (convert(x, y.type) && convert(y, x.type));
  }

  private static boolean mayMatch(Operand x, Operand y) {
    if (!x.isUntyped() && !y.isUntyped()) {
      return false;
    } else if (x.isNil() || y.isNil()) {
      return Types.hasNil(x.isNil() ? y.type : x.type);
    }
    boolean anyNumber =
        Types.all(x.type, BasicType.IS_NUMERIC) || Types.all(y.type, BasicType.IS_NUMERIC);
    return anyNumber
        ? bothAre(x, y, BasicType.IS_NUMERIC)
        : Types.isInterface(x.type)
            || Types.isInterface(y.type)
            || bothAre(x, y, BasicType.IS_STRING)
            || bothAre(x, y, BasicType.IS_BOOLEAN);
  }

  private static boolean bothAre(Operand x, Operand y, int traits) {
    return Types.all(x.type, traits) && Types.all(y.type, traits);
  }
}
