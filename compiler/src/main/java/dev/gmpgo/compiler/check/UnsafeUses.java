package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Sizes;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;

/** Checks uses of package unsafe, and refuses those that need real addresses. */
final class UnsafeUses {
  private final Env env;

  UnsafeUses(Env env) {
    this.env = env;
  }

  /** Refuses a conversion that Go allows, if it is plain that it forges a pointer. */
  void conversion(Expr.Call e, Operand x, Type target) {
    boolean toUnsafe = mayBe(target, BasicType.UNSAFE_POINTER);
    env.unit.convertsUnsafePointers |=
        toUnsafe
            || (mayBe(x.type, BasicType.UNSAFE_POINTER)
                && target.underlying() != BasicType.UINTPTR);
    if (toUnsafe && mayBe(x.type, BasicType.UINTPTR)) {
      env.lateError(e, "converting a uintptr to unsafe.Pointer is not supported by gmpgo");
    } else if (x.type.underlying() == BasicType.UNSAFE_POINTER
        && target.underlying() instanceof PointerType to
        && x.expr.unparen() instanceof Expr.Call inner
        && env.facts.isType(inner.function())
        && env.facts.typeOf(inner.args().get(0)).underlying() instanceof PointerType from
        && !Identity.identicalIgnoringTags(
            from.element().underlying(), to.element().underlying())) {
      env.lateError(
          e, "converting %s to %s through unsafe.Pointer is not supported by gmpgo", from, target);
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

  /** Checks a call that has the right number of arguments. */
  Operand call(Expr.Call e, Builtin builtin) {
    if (builtin == Builtin.OFFSETOF) {
      return offsetOf(e.args().get(0));
    } else if (builtin != Builtin.SIZEOF && builtin != Builtin.ALIGNOF) {
      env.expressions.use(e.args());
      env.lateError(e, "unsafe.%s is not supported by gmpgo", builtin.goName());
      return Operand.invalid();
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
    return Sizes.isVariable(base) ? Operand.value(BasicType.UINTPTR) : bytes(x, offset);
  }
}
