package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Sizes;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import java.math.BigInteger;
import java.util.List;

/** Checks uses of package unsafe, and notes the types that they concern. */
final class UnsafeUses {
  private final Env env;

  UnsafeUses(Env env) {
    this.env = env;
  }

  /** Notes a conversion that is valid. */
  void conversion(Operand x, Type target) {
    if (mayBe(target, BasicType.UNSAFE_POINTER)) {
      noteAddress(x);
      new AddressUses(env).numberIsUsedUp(x.expr);
    } else if (mayBe(x.type, BasicType.UNSAFE_POINTER)
        && Types.core(target) instanceof PointerType pointer
        && !env.pointerUses.arePlain) {
      env.unit.convertsUnsafePointers = true;
      env.pointerUses.noteView(pointer.element());
    } else if (mayBe(x.type, BasicType.UNSAFE_POINTER) && mayBe(target, BasicType.UINTPTR)) {
      new AddressUses(env).pointerBecomesNumber();
      env.pointerUses.keptAsNumbers.add(x.expr);
    }
  }

  /** Checks a call of one of the functions that are not constant, given as many as it takes. */
  Operand function(Expr.Call e, Builtin builtin, List<Operand> args) {
    String name = "unsafe." + builtin.goName();
    boolean isOlder = builtin == Builtin.ADD || builtin == Builtin.SLICE;
    env.requires(isOlder ? 17 : 20, e.function(), name);
    env.unit.convertsUnsafePointers = true;
    Operand x = args.get(0);
    Type result =
        switch (builtin) {
          case ADD -> takes(x, BasicType.UNSAFE_POINTER, name, BasicType.UNSAFE_POINTER);
          case STRING -> takes(x, new PointerType(BasicType.BYTE), name, BasicType.STRING);
          case STRING_DATA -> takes(x, BasicType.STRING, name, new PointerType(BasicType.BYTE));
          case SLICE ->
              Types.core(x.type) instanceof PointerType pointer
                  ? new SliceType(pointer.element())
                  : env.error(x.expr, "invalid argument: %s is not a pointer", x).type;
          default ->
              Types.core(x.type) instanceof SliceType slice
                  ? new PointerType(slice.element())
                  : env.error(x.expr, "invalid argument: %s is not a slice", x).type;
        };
    if (result == BasicType.INVALID
        || (args.size() > 1 && !isLength(args.get(1), builtin == Builtin.ADD))) {
      return Operand.invalid();
    } else if (result instanceof SliceType slice) {
      noteAddress(x);
      env.pointerUses.noteView(slice);
    }
    return Operand.value(result);
  }

  private Type takes(Operand x, Type param, String name, Type result) {
    return env.assignments.assign(x, param, "argument to " + name) ? result : BasicType.INVALID;
  }

  private boolean isLength(Operand x, boolean mayBeNegative) {
    if (!env.untyped.convert(x, BasicType.INT)) {
      return false;
    }
    BigInteger value =
        x.isConstant() && Types.is(x.type, BasicType.IS_INTEGER)
            ? Folding.integer(x.constant())
            : BigInteger.ZERO;
    String fault =
        !Types.all(x.type, BasicType.IS_INTEGER)
            ? "must be integer"
            : value.signum() < 0 && !mayBeNegative
                ? "must not be negative"
                : value.bitLength() >= Long.SIZE ? "overflows int" : null;
    if (fault != null) {
      env.error(x.expr, "invalid argument: length %s " + fault, x);
    }
    return fault == null;
  }

  private void noteAddress(Operand x) {
    if (env.pointerUses.arePlain) {
      return;
    }
    env.unit.convertsUnsafePointers = true;
    boolean isTakenHere =
        x.expr.unparen() instanceof Expr.Unary unary && unary.op() == Operator.AND;
    if (!isTakenHere && Types.core(x.type) instanceof PointerType pointer) {
      env.pointerUses.noteLocated(pointer.element());
    }
  }

  private static boolean mayBe(Type type, BasicType underlying) {
    for (Type each : Types.specificTypes(type)) {
      if (each.underlying() == underlying) {
        return true;
      }
    }
    return false;
  }

  /** Checks a call of Alignof, Offsetof or Sizeof that has one argument. */
  Operand measure(Expr.Call e, Builtin builtin) {
    if (builtin == Builtin.OFFSETOF) {
      return offsetOf(e.args().get(0));
    }
    Operand x = env.expressions.value(e.args().get(0));
    if (!env.assignments.assign(x, null, "argument to unsafe." + builtin.goName())
        || !isFinite(x.type)) {
      return Operand.invalid();
    } else if (Sizes.isVariable(x.type)) {
      return Operand.value(BasicType.UINTPTR);
    }
    return bytes(x, builtin == Builtin.SIZEOF ? Sizes.sizeOf(x.type) : Sizes.alignOf(x.type));
  }

  private boolean isFinite(Type type) {
    env.unit.recursiveTypes().check(type);
    return Types.isValid(type);
  }

  private Operand bytes(Operand x, long count) {
    return count >= Sizes.HUGE
        ? env.error(x.expr, "%s is too large", x)
        : Operand.constant(BasicType.UINTPTR, IntConstant.of(count));
  }

  private Operand offsetOf(Expr arg) {
    Operand x = env.expressions.value(arg);
    Selection selection =
        arg.unparen() instanceof Expr.Selector selector ? env.facts.selection(selector) : null;
    if (x.isInvalid()) {
      return x;
    } else if (selection == null) {
      return env.error(arg, "invalid argument: %s is not a selector expression", arg);
    } else if (selection.kind() != Selection.Kind.FIELD) {
      return env.error(arg, "invalid argument: %s is a method value", arg);
    }
    Type base =
        selection.receiver().underlying() instanceof PointerType pointer
            ? pointer.element()
            : selection.receiver();
    if (!isFinite(base)) {
      return Operand.invalid();
    }
    long offset = 0;
    Type at = base;
    for (int index : selection.member().path()) {
      if (!(at.underlying() instanceof StructType struct)) {
        return env.error(
            arg,
            "invalid argument: field %s is embedded via a pointer in %s",
            ((Expr.Selector) arg.unparen()).name(),
            base);
      }
      offset += Sizes.offsetOf(struct, index);
      at = struct.fields().get(index).type();
    }
    env.pointerUses.noteLocated(at);
    return Sizes.isVariable(base) ? Operand.value(BasicType.UINTPTR) : bytes(x, offset);
  }
}
