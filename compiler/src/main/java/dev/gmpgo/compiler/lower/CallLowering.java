package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.check.Facts;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BuiltinSymbol;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls of functions, methods and func values, whether made now or by go and defer. */
final class CallLowering {
  private final FunctionLowering fn;
  private final Facts facts;

  CallLowering(FunctionLowering fn, Facts facts) {
    this.fn = fn;
    this.facts = facts;
  }

  /** A call of a function of package runtime that has no results. */
  static Node runtime(String name, String params, Node... arguments) {
    return op(Op.CALL, runtimeCallee(name, params), arguments);
  }

  static Constant.Callee runtimeCallee(String name, String params) {
    return new Constant.Callee("runtime." + name, new Signature(params, ""));
  }

  /** The name of the declared function that {@code e} denotes or instantiates, if it does. */
  Expr.@Nullable Name declaredFunction(Expr e) {
    Expr bare = e.unparen();
    if (bare instanceof Expr.Index instantiation) {
      bare = instantiation.operand().unparen();
    }
    if (bare instanceof Expr.Selector selector && facts.selection(selector) == null) {
      bare = selector.name();
    }
    return bare instanceof Expr.Name name && facts.use(name) instanceof FuncSymbol ? name : null;
  }

  /** The code that a {@link #declaredFunction} stands for. */
  Constant.Callee callee(Expr.Name name, Expr whole) {
    FuncSymbol function = (FuncSymbol) Objects.requireNonNull(facts.use(name));
    String symbol = fn.pkg.require(function, fn.substitution.apply(facts.typeArguments(name)));
    return new Constant.Callee(symbol, Layout.signature((FuncType) fn.typeOf(whole)));
  }

  /** A conversion, or a call that has one result. */
  Operand result(Expr.Call call) {
    Type type = fn.typeOf(call);
    if (facts.isType(call.function())) {
      Expr argument = call.args().get(0);
      Operand constant = ConstantValues.converted(fn, argument, type);
      return constant != null ? constant : Conversions.explicit(fn, call, type);
    }
    return fn.owned(
        facts.referent(call.function()) instanceof BuiltinSymbol symbol
            ? fn.builtins.value(symbol.builtin(), call, type)
            : invocation(call).node(),
        type);
  }

  Invocation invocation(Expr.Call call) {
    return invocation(call, false);
  }

  private Invocation invocation(Expr.Call call, boolean postponed) {
    Expr function = call.function().unparen();
    if (facts.referent(function) instanceof BuiltinSymbol symbol) {
      return fn.builtins.invocation(symbol.builtin(), call);
    }
    FuncType type = (FuncType) fn.typeOf(function).underlying();
    Expr.Name name = declaredFunction(function);
    if (name != null) {
      return withArguments(call, type, null, callee(name, function), postponed);
    } else if (function instanceof Expr.Selector selector && fn.methods.isBound(selector)) {
      Methods.Bound method = fn.methods.bind(fn.expressions.operand(selector.operand()), selector);
      return withArguments(call, type, method.receiver(), method.target(), postponed);
    }
    Constant indirect = new Constant.Indirect(Layout.signature(type).dynamic());
    return withArguments(call, type, fn.expressions.operand(function), indirect, postponed);
  }

  /** The first operand, if there is one, is a receiver or a func value. */
  private Invocation withArguments(
      Expr.Call call, FuncType type, @Nullable Operand first, Constant target, boolean postponed) {
    Pins setup = new Pins(fn.body);
    List<Node> operands = new ArrayList<>();
    if (first != null) {
      Node node = postponed ? first.value() : first.lent();
      boolean beforeTuple =
          node.writes() && call.args().size() == 1 && fn.expressions.isTuple(call.args().get(0));
      operands.add(beforeTuple ? setup.keep(node, first.kind()) : node);
    }
    List<Operand> arguments = fn.expressions.operands(call.args(), setup);
    List<Type> params = type.params();
    int plain = params.size() - (type.isVariadic() && !call.hasDots() ? 1 : 0);
    for (int i = 0; i < plain; i++) {
      Operand argument = Conversions.assigned(arguments.get(i), params.get(i));
      operands.add(postponed ? argument.value() : argument.lent());
    }
    if (plain < params.size()) {
      Type element = Layout.elementType(params.get(plain));
      operands.add(fn.composites.slice(arguments.subList(plain, arguments.size()), element));
    }
    Signature signature =
        first == null ? Layout.signature(type) : Layout.signature(first.type, type);
    return new Invocation(setup.code(), opcodeFor(target), target, signature, operands, null);
  }

  static int opcodeFor(Constant target) {
    return target instanceof Constant.Callee
        ? Op.CALL
        : target instanceof Constant.Selector ? Op.CALL_METHOD : Op.CALL_CLOSURE;
  }

  /** Evaluates the operands of a call, and gives a func value that makes it and returns nothing. */
  Node postponed(Expr.Call call, String wrapperName) {
    Invocation invocation = invocation(call, true);
    fn.body.add(invocation.setup());
    String params = invocation.signature().params();
    List<Node> operands = new ArrayList<>(invocation.operands());
    if (invocation.signature().results().isEmpty()) {
      if (invocation.opcode() == Op.CALL_CLOSURE && operands.size() == 1) {
        return operands.get(0);
      } else if (invocation.immediate() instanceof Constant.Callee callee && operands.isEmpty()) {
        return op(Op.FUNC, callee);
      }
    }
    if (invocation.opcode() == Op.CALL_METHOD) {
      operands.set(0, op(Op.CHECK_NIL, operands.get(0)));
    }
    FunctionLowering wrapper = fn.wrapper(fn.names.next(wrapperName), new Signature("r", ""));
    wrapper.body.line(fn.line(call.pos()));
    for (int i = 0; i < operands.size(); i++) {
      if (!Pins.isConstant(operands.get(i))) {
        operands.set(i, load(wrapper.environment.add(operands.get(i), Kind.of(params.charAt(i)))));
      }
    }
    wrapper.body.add(invocation.discarding(operands));
    wrapper.body.add(op(Op.RETURN));
    return wrapper.finishClosure(fn.line(call.pos()));
  }
}
