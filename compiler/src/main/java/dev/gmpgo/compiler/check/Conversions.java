package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Representation;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks explicit conversions. */
final class Conversions {
  private final Env env;

  Conversions(Env env) {
    this.env = env;
  }

  Operand check(Expr.Call e, Type target) {
    List<Expr> args = e.args();
    if (args.isEmpty()) {
      return env.error(e, "missing argument in conversion to %s", target);
    } else if (args.size() > 1) {
      env.expressions.use(args);
      return env.error(args.get(args.size() - 1), "too many arguments in conversion to %s", target);
    }
    Operand x = env.expressions.value(args.get(0));
    if (x.isInvalid() || !Types.isValid(target)) {
      return Operand.invalid();
    } else if (target.underlying() instanceof InterfaceType iface && !iface.typeSet().isBasic()) {
      return env.error(
          e,
          "cannot use interface %s in conversion (contains specific type constraints or is"
              + " comparable)",
          target);
    } else if (e.hasDots()) {
      return env.error(x.expr, "invalid use of ... in conversion to %s", target);
    } else if (x.isConstant() && Types.is(target, BasicType.IS_CONSTANT)) {
      return constant(x, target);
    }
    String obstacle =
        x.isConstant() && target instanceof TypeParam
            ? constantToTypeParam(x, target)
            : obstacle(x, x.type, target);
    if (obstacle != null) {
      return env.error(
          x.expr,
          "cannot convert %s to type %s%s",
          x,
          target,
          obstacle.isEmpty() ? "" : ": " + obstacle);
    }
    if (x.isUntyped() && !giveType(x, target)) {
      return Operand.invalid();
    }
    new UnsafeUses(env).conversion(x, target);
    return Operand.value(target);
  }

  /** An untyped constant takes its default type on the way to a type that is not constant. */
  private boolean giveType(Operand x, Type target) {
    boolean viaDefault = x.isConstant() || (Types.isInterface(target) && !x.isNil());
    return viaDefault ? env.untyped.toDefault(x) : env.untyped.become(x, target);
  }

  private Operand constant(Operand x, Type target) {
    Constant value = converted(x, (BasicType) target.underlying());
    if (value != null) {
      return Operand.constant(target, value);
    } else if (Types.is(x.type, BasicType.IS_INTEGER) && Types.is(target, BasicType.IS_INTEGER)) {
      return env.error(x.expr, "constant %s overflows %s", x.constant(), target);
    }
    return env.error(x.expr, "cannot convert %s to type %s", x, target);
  }

  private static @Nullable Constant converted(Operand x, BasicType target) {
    if (target.is(BasicType.IS_STRING) && Types.is(x.type, BasicType.IS_INTEGER)) {
      return StringConstant.ofCodePoint(Folding.integer(x.constant()));
    }
    return Representation.of(x.constant(), target);
  }

  private @Nullable String constantToTypeParam(Operand x, Type target) {
    for (Type each : Types.specificTypes(target)) {
      if (each == target) {
        return env.text("%s does not contain specific types", target);
      }
      boolean fits =
          each.underlying() instanceof BasicType basic
              ? converted(x, basic) != null
              : Types.is(x.type, BasicType.IS_STRING) && isBytesOrRunes(each);
      if (!fits) {
        return Types.is(x.type, BasicType.IS_INTEGER) && Types.is(each, BasicType.IS_INTEGER)
            ? env.text("constant %s overflows %s (in %s)", x.constant(), each.underlying(), target)
            : env.text("cannot convert %s to type %s (in %s)", x, each.underlying(), target);
      }
    }
    return null;
  }

  /** Null if the operand, taken to be of the source type, can be converted. */
  private @Nullable String obstacle(Operand x, Type source, Type target) {
    Assignability assignability = new Assignability(env);
    if (x.isNil()) {
      return assignability.holds(x, target) ? null : "";
    }
    String why =
        !x.isUntyped()
            ? assignability.obstacle(source, target)
            : assignability.holds(x, target) ? null : "";
    if (why == null
        || directly(
            source.underlying(),
            target.underlying(),
            source instanceof PointerType && target instanceof PointerType)) {
      return null;
    }
    if (!(source instanceof TypeParam || target instanceof TypeParam)) {
      return why;
    }
    for (Type from : Types.specificTypes(source)) {
      for (Type to : Types.specificTypes(target)) {
        if (from instanceof TypeParam || to instanceof TypeParam) {
          return why;
        } else if (obstacle(x, from, to) != null) {
          return env.text(
              "cannot convert %s%s to type %s%s", from, within(source), to, within(target));
        }
      }
    }
    return null;
  }

  private String within(Type type) {
    return type instanceof TypeParam ? env.text(" (in %s)", type) : "";
  }

  /** Whether the specification allows a conversion between the underlying types. */
  private static boolean directly(Type from, Type to, boolean unnamedPointers) {
    if (Identity.identicalIgnoringTags(from, to)) {
      return true;
    } else if (unnamedPointers) {
      return Identity.identicalIgnoringTags(
          ((PointerType) from).element().underlying(), ((PointerType) to).element().underlying());
    } else if (from == BasicType.UNSAFE_POINTER || to == BasicType.UNSAFE_POINTER) {
      Type other = from == BasicType.UNSAFE_POINTER ? to : from;
      return other instanceof PointerType || other == BasicType.UINTPTR;
    } else if (Types.is(to, BasicType.IS_STRING)) {
      return Types.is(from, BasicType.IS_INTEGER) || isBytesOrRunes(from);
    } else if (Types.is(from, BasicType.IS_STRING)) {
      return isBytesOrRunes(to);
    } else if (from instanceof SliceType slice) {
      ArrayType array = Types.arrayOrPointee(to);
      return array != null && Identity.identical(slice.element(), array.element());
    }
    int real = BasicType.IS_INTEGER | BasicType.IS_FLOAT;
    return (Types.is(from, real) && Types.is(to, real))
        || (Types.is(from, BasicType.IS_COMPLEX) && Types.is(to, BasicType.IS_COMPLEX));
  }

  private static boolean isBytesOrRunes(Type type) {
    return Types.isSliceOf(type, BasicType.Kind.UINT8)
        || Types.isSliceOf(type, BasicType.Kind.INT32);
  }
}
