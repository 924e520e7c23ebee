package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BuiltinSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.TupleType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks calls of functions, and tells them from conversions and calls of built-ins. */
final class CallChecker {
  /** The context of an argument in a message, put into words only if there is an error. */
  private record ArgumentTo(Expr function) {
    @Override
    public String toString() {
      return "argument to " + Printer.text(function);
    }
  }

  private final Env env;

  CallChecker(Env env) {
    this.env = env;
  }

  Operand check(Expr.Call e) {
    Operand callee = env.expressions.any(e.function());
    if (callee.symbol instanceof BuiltinSymbol builtin) {
      Operand result = new Builtins(env, e, builtin.builtin()).check();
      env.effects += result.isConstant() ? 0 : 1;
      return result;
    }
    if (callee.mode == Operand.Mode.TYPE) {
      callee = env.expressions.instantiated(callee, null);
      return callee.isInvalid() ? callee : new Conversions(env).check(e, callee.type);
    }
    callee = callee.isGenericFunction() ? callee : env.expressions.valueOrType(callee);
    if (callee.isInvalid()) {
      env.expressions.use(e.args());
      return callee;
    }
    if (!(Types.core(callee.type) instanceof FuncType declared)) {
      return notCallable(callee);
    }
    env.effects++;
    List<Operand> args = arguments(e.args());
    new AddressUses(env).call(e, args);
    FuncType signature = pass(e, callee, declared, args);
    if (signature == null) {
      return Operand.invalid();
    }
    List<Type> results = signature.results();
    if (results.isEmpty()) {
      return new Operand(Operand.Mode.NO_VALUE, TupleType.EMPTY);
    }
    return Operand.value(results.size() == 1 ? results.get(0) : new TupleType(results));
  }

  private Operand notCallable(Operand callee) {
    String why = env.whyNoCore(callee.type);
    for (Type each : Types.specificTypes(callee.type)) {
      if (!(each.underlying() instanceof FuncType || each instanceof TypeParam)) {
        why = env.text("%s is not a function", each);
        break;
      }
    }
    return env.error(callee.expr, "invalid operation: cannot call %s: %s", callee, why);
  }

  /** The values of an argument list. Generic functions among them are left generic. */
  List<Operand> arguments(List<Expr> args) {
    List<Operand> operands = new ArrayList<>();
    for (Expr arg : args) {
      Operand x = env.expressions.any(arg);
      x = x.isGenericFunction() ? x : env.expressions.instantiated(x, null);
      if (args.size() == 1 && x.mode == Operand.Mode.VALUE) {
        return env.expressions.spread(x);
      }
      x = env.expressions.single(x);
      x.expr = arg;
      operands.add(x);
    }
    return operands;
  }

  /** Checks the arguments, and returns the callee's signature; null if that stays generic. */
  @Nullable FuncType pass(Expr.Call e, Operand callee, FuncType declared, List<Operand> args) {
    FuncType fallback = callee.isGenericFunction() ? null : declared;
    if (!checkCount(e, declared, args)) {
      return fallback;
    }
    boolean generic = callee.isGenericFunction();
    for (Operand arg : args) {
      generic |= arg.isGenericFunction();
    }
    if (generic && Operand.anyInvalid(args)) {
      return fallback;
    }
    FuncType signature = generic ? new Inference(env).call(e, callee, declared, args) : declared;
    if (signature == null) {
      return fallback;
    }
    ArgumentTo context = new ArgumentTo(e.function());
    for (int i = 0; i < args.size(); i++) {
      env.assignments.assign(args.get(i), parameter(signature, i, e.hasDots()), context);
    }
    return signature;
  }

  /** The type that the argument at an index is assigned to. */
  static Type parameter(FuncType signature, int index, boolean dots) {
    int last = signature.params().size() - 1;
    return signature.isVariadic() && !dots && index >= last
        ? ((SliceType) signature.params().get(last)).element()
        : signature.params().get(index);
  }

  private boolean checkCount(Expr.Call e, FuncType signature, List<Operand> args) {
    int wanted = signature.params().size();
    if (e.hasDots() && !signature.isVariadic()) {
      env.error(e, "cannot use ... in call to non-variadic %s", e.function());
      return false;
    } else if (e.hasDots() && args.size() > e.args().size()) {
      env.error(e, "cannot use ... with %s-valued %s", args.size(), e.args().get(0));
      return false;
    }
    boolean open = signature.isVariadic() && !e.hasDots();
    if (open ? args.size() >= wanted - 1 : args.size() == wanted) {
      return true;
    }

    boolean surplus = args.size() > wanted;
    int pos =
        surplus
            ? args.get(wanted).expr.start()
            : args.isEmpty() ? e.start() : args.get(args.size() - 1).expr.start();
    String lists =
        env.assignments.haveAndWant(args, e.hasDots(), signature.params(), signature.isVariadic());
    env.error(
        pos,
        "%s arguments in call to %s%s",
        surplus ? "too many" : "not enough",
        e.function(),
        lists);
    return false;
  }
}
