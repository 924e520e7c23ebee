package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.TupleType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one call of a built-in function. */
final class Builtins {
  private final Env env;
  private final Expr.Call call;
  private final Builtin builtin;

  Builtins(Env env, Expr.Call call, Builtin builtin) {
    this.env = env;
    this.call = call;
    this.builtin = builtin;
  }

  /** Whether a call of the built-in may stand as a statement. */
  static boolean isStatement(Builtin builtin) {
    return switch (builtin) {
      case CLEAR, CLOSE, COPY, DELETE, PANIC, PRINT, PRINTLN, RECOVER -> true;
      default -> false;
    };
  }

  Operand check() {
    if (call.hasDots() && builtin != Builtin.APPEND) {
      env.expressions.use(call.args());
      return env.error(
          call, "invalid operation: invalid use of ... with built-in %s", builtin.goName());
    }
    if (builtin == Builtin.MAKE || builtin == Builtin.NEW || builtin.isMeasure()) {
      if (!checkCount(call.args().size())) {
        env.expressions.use(call.args());
        return Operand.invalid();
      }
      return builtin == Builtin.MAKE
          ? make()
          : builtin == Builtin.NEW ? allocate() : new UnsafeUses(env).measure(call, builtin);
    }
    int effectsBefore = env.effects;
    List<Operand> args = new ArrayList<>();
    for (Operand arg : new CallChecker(env).arguments(call.args())) {
      args.add(env.expressions.instantiated(arg, null));
    }
    if (Operand.anyInvalid(args) || !checkCount(args.size())) {
      return Operand.invalid();
    }
    return switch (builtin) {
      case APPEND -> append(args);
      case CAP, LEN -> length(args.get(0), env.effects == effectsBefore);
      case CLEAR -> clear(args.get(0));
      case CLOSE -> close(args.get(0));
      case COMPLEX -> new NumericBuiltins(env, call, builtin).complex(args.get(0), args.get(1));
      case COPY -> copy(args.get(0), args.get(1));
      case DELETE -> delete(args.get(0), args.get(1));
      case IMAG, REAL -> new NumericBuiltins(env, call, builtin).part(args.get(0));
      case MAX, MIN -> new NumericBuiltins(env, call, builtin).extreme(args);
      case ADD, SLICE, SLICE_DATA, STRING, STRING_DATA ->
          new UnsafeUses(env).function(call, builtin, args);
      case PANIC -> consume(args, Universe.ANY, "argument to panic");
      case RECOVER -> Operand.value(new InterfaceType(List.of(), List.of(), false));
      default -> consume(args, null, "argument to built-in " + builtin.goName());
    };
  }

  private boolean checkCount(int count) {
    int least =
        switch (builtin) {
          case PRINT, PRINTLN, RECOVER -> 0;
          case COMPLEX, COPY, DELETE, ADD, SLICE, STRING -> 2;
          default -> 1;
        };
    boolean variadic =
        switch (builtin) {
          case APPEND, MAKE, MAX, MIN, PRINT, PRINTLN -> true;
          default -> false;
        };
    if (count == least || (count > least && variadic)) {
      return true;
    }
    env.error(
        call,
        "invalid operation: %s arguments for %s (expected %s, found %s)",
        count < least ? "not enough" : "too many",
        call,
        least,
        count);
    return false;
  }

  private static Operand noValue() {
    return new Operand(Operand.Mode.NO_VALUE, TupleType.EMPTY);
  }

  private Operand consume(List<Operand> args, @Nullable Type type, String context) {
    for (Operand arg : args) {
      if (!env.assignments.assign(arg, type, context)) {
        return Operand.invalid();
      }
    }
    return noValue();
  }

  private Operand append(List<Operand> args) {
    Operand slice = args.get(0);
    Type element = elementOf(slice, "append");
    if (element == null) {
      return Operand.invalid();
    }
    boolean text =
        call.hasDots()
            && args.size() == 2
            && Types.hasKind(element, BasicType.Kind.UINT8)
            && isText(args.get(1), element);
    if (text) {
      env.untyped.toDefault(args.get(1));
    } else {
      FuncType signature =
          new FuncType(List.of(slice.type, new SliceType(element)), List.of(slice.type), true);
      new CallChecker(env).pass(call, Operand.value(signature), signature, args);
    }
    return Operand.value(slice.type);
  }

  /** Whether the operand is or may be a string that can stand in for a slice of the element. */
  private static boolean isText(Operand x, Type element) {
    return element instanceof BasicType
        && Types.isBytesOrString(x.type)
        && !(Types.core(x.type) instanceof SliceType);
  }

  /** The element type of a slice; null after an error. */
  private @Nullable Type elementOf(Operand x, String operation) {
    Type element = null;
    for (Type each : Types.specificTypes(x.type)) {
      if (!(each.underlying() instanceof SliceType slice)) {
        env.error(
            x.expr,
            "invalid %s: argument must be a slice; have %s",
            operation,
            x.isNil() ? x.type : x);
        return null;
      } else if (element != null && !Identity.identical(element, slice.element())) {
        env.error(
            x.expr,
            "invalid %s: mismatched slice element types %s and %s in %s",
            operation,
            element,
            slice.element(),
            x);
        return null;
      }
      element = slice.element();
    }
    return element;
  }

  private Operand copy(Operand to, Operand from) {
    Type target = elementOf(to, "copy");
    if (target == null) {
      return Operand.invalid();
    }
    Type source =
        Types.all(from.type, BasicType.IS_STRING) || isText(from, target)
            ? BasicType.BYTE
            : elementOf(from, "copy");
    if (source == null) {
      return Operand.invalid();
    } else if (!Identity.identical(source, target)) {
      return env.error(
          to.expr,
          "invalid copy: arguments %s and %s have different element types %s and %s",
          to,
          from,
          target,
          source);
    }
    env.untyped.toDefault(from);
    return Operand.value(BasicType.INT);
  }

  private Operand length(Operand x, boolean pure) {
    boolean len = builtin == Builtin.LEN;
    if (len && x.value instanceof StringConstant string) {
      return Operand.constant(BasicType.INT, IntConstant.of(string.length()));
    }
    for (Type each : Types.specificTypes(x.type)) {
      Type u = each.underlying();
      ArrayType array = Types.arrayOrPointee(u);
      if (array != null && pure && each == x.type) {
        return Operand.constant(BasicType.INT, IntConstant.of(array.length()));
      } else if (u instanceof PointerType pointer && !Types.isValid(pointer.element())) {
        return Operand.invalid();
      }
      boolean hasCapacity = array != null || u instanceof SliceType || u instanceof ChanType;
      if (!hasCapacity && !(len && (u instanceof MapType || Types.is(u, BasicType.IS_STRING)))) {
        return env.error(x.expr, "invalid argument: %s for built-in %s", x, builtin.goName());
      }
    }
    return Operand.value(BasicType.INT);
  }

  private Operand clear(Operand x) {
    env.requires(21, call, "clear");
    for (Type each : Types.specificTypes(x.type)) {
      if (!(each.underlying() instanceof MapType || each.underlying() instanceof SliceType)) {
        return env.error(
            x.expr,
            "invalid argument: cannot clear %s: argument must be (or constrained by) map or slice",
            x);
      }
    }
    return noValue();
  }

  private Operand close(Operand x) {
    for (Type each : Types.specificTypes(x.type)) {
      if (!(each.underlying() instanceof ChanType channel)) {
        return env.error(x.expr, "invalid operation: cannot close non-channel %s", x);
      } else if (channel.dir() == Expr.ChanDir.RECEIVE) {
        return env.error(x.expr, "invalid operation: cannot close receive-only channel %s", x);
      }
    }
    return noValue();
  }

  private Operand delete(Operand x, Operand key) {
    Type keyType = null;
    for (Type each : Types.specificTypes(x.type)) {
      if (!(each.underlying() instanceof MapType map)) {
        return env.error(x.expr, "invalid argument: %s is not a map", x);
      } else if (keyType != null && !Identity.identical(keyType, map.key())) {
        return env.error(x.expr, "invalid argument: maps of %s must have identical key types", x);
      }
      keyType = map.key();
    }
    return consume(List.of(key), keyType, "argument to delete");
  }

  private Operand make() {
    List<Expr> args = call.args();
    List<Expr> sizes = args.subList(1, args.size());
    Type type = env.types.valueType(args.get(0));
    Type core = Types.core(type);
    int least = core instanceof SliceType ? 2 : 1;
    if (!(core instanceof SliceType || core instanceof MapType || core instanceof ChanType)) {
      env.expressions.use(sizes);
      String why = core == null ? env.whyNoCore(type) : "type must be slice, map, or channel";
      return core == BasicType.INVALID
          ? Operand.invalid()
          : env.error(args.get(0), "invalid argument: cannot make %s: %s", args.get(0), why);
    } else if (args.size() < least || args.size() > least + 1) {
      env.expressions.use(sizes);
      return env.error(
          call,
          "invalid operation: %s expects %s or %s arguments; found %s",
          call,
          least,
          least + 1,
          args.size());
    }
    long previous = 0;
    for (Expr size : sizes) {
      long value = new Indexing(env).checkIndex(size, Indexing.UNBOUNDED);
      if (value >= 0 && value < previous) {
        env.error(sizes.get(0), "invalid argument: length and capacity swapped");
      }
      previous = value;
    }
    return Operand.value(type);
  }

  private Operand allocate() {
    Expr arg = call.args().get(0);
    Operand x = env.expressions.valueOrType(arg);
    if (x.mode == Operand.Mode.TYPE) {
      env.types.requireValueType(arg, x.type);
    } else if (!env.assignments.assign(x, null, "argument to new")
        || !env.requires(26, call, "new(%s)", arg)) {
      return Operand.invalid();
    }
    return Operand.value(new PointerType(x.type));
  }
}
