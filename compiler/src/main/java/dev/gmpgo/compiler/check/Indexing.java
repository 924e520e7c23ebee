package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks index and slice expressions. */
final class Indexing {
  /** What {@link #checkIndex} returns for a valid index that is not constant. */
  static final long VARIABLE = -1;

  /** What {@link #checkIndex} returns after an error. */
  private static final long FAULTY = -2;

  /** The bound of an operand whose length is not known. */
  static final long UNBOUNDED = Long.MAX_VALUE;

  private final Env env;

  Indexing(Env env) {
    this.env = env;
  }

  Operand index(Expr.Index e, Operand x) {
    Operand result = x.isInvalid() ? x : element(e, x);
    if (result.isInvalid()) {
      env.expressions.use(e.indices());
      return result;
    }
    if (e.indices().size() > 1) {
      env.error(e.indices().get(1), "invalid operation: more than one index");
    }
    Expr index = e.indices().get(0);
    if (Types.specificTypes(x.type).get(0).underlying() instanceof MapType map) {
      env.assignments.assign(env.expressions.value(index), map.key(), "map index");
    } else {
      checkIndex(index, length(x));
      env.untyped.toDefault(x);
    }
    return result;
  }

  /** The element, which must be of one type for all the types that the operand may have. */
  private Operand element(Expr.Index e, Operand x) {
    Operand common = null;
    Type first = Types.specificTypes(x.type).get(0).underlying();
    for (Type each : Types.specificTypes(x.type)) {
      Type u = each.underlying();
      if (u instanceof PointerType pointer && !Types.isValid(pointer.element())) {
        return Operand.invalid();
      }
      Operand next = elementOf(u, x.mode == Operand.Mode.VARIABLE);
      boolean sameKeys =
          u instanceof MapType a
              ? first instanceof MapType b && Identity.identical(a.key(), b.key())
              : !(first instanceof MapType);
      if (next == null
          || !sameKeys
          || (common != null && !Identity.identical(common.type, next.type))) {
        return env.error(e.pos(), "cannot index %s", x);
      }
      common = common == null || next.mode == Operand.Mode.VALUE ? next : common;
    }
    return Objects.requireNonNull(common);
  }

  private static @Nullable Operand elementOf(Type u, boolean addressable) {
    ArrayType array = Types.arrayOrPointee(u);
    if (array != null) {
      return new Operand(
          addressable || u != array ? Operand.Mode.VARIABLE : Operand.Mode.VALUE, array.element());
    } else if (u instanceof SliceType slice) {
      return new Operand(Operand.Mode.VARIABLE, slice.element());
    } else if (u instanceof MapType map) {
      return new Operand(Operand.Mode.MAP_INDEX, map.value());
    }
    return Types.is(u, BasicType.IS_STRING) ? Operand.value(BasicType.BYTE) : null;
  }

  private static long length(Operand x) {
    long length = x.value instanceof StringConstant string ? string.length() : UNBOUNDED;
    for (Type each : Types.specificTypes(x.type)) {
      ArrayType array = Types.arrayOrPointee(each);
      length = array == null ? length : Math.min(length, array.length());
    }
    return length;
  }

  /** Checks an index or size that must be below the bound, and returns its constant value. */
  long checkIndex(Expr e, long bound) {
    Operand x = env.expressions.value(e);
    if (!env.untyped.convert(x, BasicType.INT)) {
      return FAULTY;
    } else if (!Types.all(x.type, BasicType.IS_INTEGER)) {
      return fail(e, "index %s must be integer", x);
    } else if (!x.isConstant()) {
      return VARIABLE;
    }
    BigInteger value = Folding.integer(x.constant());
    if (value.signum() < 0) {
      return fail(e, "index %s must not be negative", x);
    } else if (value.bitLength() >= Long.SIZE) {
      return fail(e, "index %s overflows int", x);
    } else if (bound != UNBOUNDED && value.longValue() >= bound) {
      return fail(e, "index %s out of bounds [0:%s]", value, bound);
    }
    return value.longValue();
  }

  private long fail(Expr at, String template, Object... args) {
    env.error(at, "invalid argument: " + template, args);
    return FAULTY;
  }

  Operand slice(Expr.Slice e) {
    List<Expr> indices = new ArrayList<>();
    for (Expr index : Arrays.asList(e.low(), e.high(), e.max())) {
      if (index != null) {
        indices.add(index);
      }
    }
    Operand x = env.expressions.value(e.operand());
    Operand result = x.isInvalid() ? x : sliced(e, x);
    if (result.isInvalid()) {
      env.expressions.use(indices);
      return result;
    }
    long length = length(x);
    long greatest = 0;
    boolean ordered = true;
    for (Expr index : indices) {
      long value = checkIndex(index, length == UNBOUNDED ? length : length + 1);
      if (ordered && value >= 0 && value < greatest) {
        env.error(index, "invalid slice indices: %s < %s", value, greatest);
        ordered = false;
      }
      greatest = Math.max(greatest, value);
    }
    return result;
  }

  private Operand sliced(Expr.Slice e, Operand x) {
    Type core = Types.core(x.type);
    if (core == null ? Types.isBytesOrString(x.type) : Types.is(core, BasicType.IS_STRING)) {
      if (e.max() != null) {
        return env.error(e.max(), "invalid operation: 3-index slice of string");
      }
      env.untyped.toDefault(x);
      return Operand.value(x.type);
    } else if (core == null) {
      boolean unspecific = Types.specificTypes(x.type).get(0) == x.type;
      return env.error(
          e,
          "cannot slice %s: %s",
          x,
          unspecific ? env.text("no specific type in %s", x.type) : env.whyNoCore(x.type));
    }
    ArrayType array = Types.arrayOrPointee(core);
    if (array == core && x.mode != Operand.Mode.VARIABLE) {
      return env.error(e, "cannot slice unaddressable value %s", x);
    } else if (array != null) {
      return Operand.value(new SliceType(array.element()));
    }
    return core instanceof SliceType ? Operand.value(x.type) : env.error(e, "cannot slice %s", x);
  }
}
