package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.nil;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.store;

import dev.gmpgo.compiler.check.CheckedFunction;
import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one function of the source ends: its results and its deferred calls. The bodies of its loops
 * over functions share it, so methods take the function whose code they add to.
 */
final class Exit {
  private final CheckedFunction function;
  private final List<Type> resultTypes;

  /** A function that defers has one of these two. A debugger reads the list. */
  private final @Nullable VarSymbol deferList;

  private final @Nullable OpenDefers openDefers;

  /** Whether a return statement must assign the results, because something will look at them. */
  private final boolean assignsResults;

  /**
   * Where every return statement jumps, if they would each make a small struct. Made in one place,
   * it can be optimised away once HotSpot has inlined the function.
   */
  private final @Nullable Label onlyReturn;

  /** Adds the code that sets up the results and the deferred calls. */
  Exit(FunctionLowering fn, CheckedFunction function, Stmt.Block block) {
    this.function = function;
    this.resultTypes = fn.substitution.apply(function.signature().results());
    Survey survey = fn.pkg.survey;
    boolean observed = survey.keepsResults(block);
    for (VarSymbol result : function.results()) {
      observed |= survey.isShared(result);
    }
    boolean returnsSmallStruct = false;
    for (Type type : resultTypes) {
      returnsSmallStruct |= SplitStruct.isSmall(type, null);
    }
    onlyReturn =
        !observed && returnsSmallStruct && survey.hasSeveralReturns(block) ? new Label() : null;
    assignsResults = observed || onlyReturn != null;
    for (VarSymbol result : function.results()) {
      if (assignsResults || !result.name().isEmpty()) {
        fn.variables.define(result, fn.zero(fn.variables.typeOf(result)));
      }
      if (result.name().isEmpty()) {
        fn.variables.noteUnnamedResult(result, function.results().indexOf(result));
      }
    }
    boolean isOpen = survey.mayDeferOpenly(block) && fn.pkg.debugged == null;
    openDefers = isOpen ? new OpenDefers(fn.body) : null;
    deferList =
        survey.defers(block) && !isOpen ? fn.variables.hidden(BasicType.UNSAFE_POINTER) : null;
    if (deferList != null) {
      // The machine looks at this local during any panic, so no other value may ever be in it.
      Local list = fn.body.newLocal(Kind.REF);
      fn.variables.receive(deferList, list);
      fn.body.add(store(list, op(Op.DEFER_LIST)));
      fn.body.defersTo(list, new Label());
    }
  }

  boolean hasPerIterationVariables() {
    return function.minorVersion() >= Survey.PER_ITERATION_SINCE;
  }

  boolean defers() {
    return deferList != null || openDefers != null;
  }

  /** Carries out a defer statement, whose call {@code func} makes. */
  void defer(FunctionLowering fn, Node func) {
    if (openDefers != null) {
      openDefers.add(func);
    } else {
      fn.body.add(op(Op.DEFER_PUSH, deferList(fn), func));
    }
  }

  private Node deferList(FunctionLowering fn) {
    return fn.variables.place(Objects.requireNonNull(deferList)).read();
  }

  void returnStatement(FunctionLowering fn, Stmt.Return s) {
    if (!s.results().isEmpty() && !assignsResults) {
      returnDirectly(fn, s.results());
      return;
    }
    if (!s.results().isEmpty()) {
      List<Place> targets = new ArrayList<>();
      for (VarSymbol result : function.results()) {
        targets.add(fn.variables.place(result));
      }
      fn.assignments.assign(targets, s.results());
    }
    leave(fn, s);
  }

  /** Carries out a return statement whose results have been assigned. */
  void leave(FunctionLowering fn, Stmt.Return s) {
    Body.Defers defers = fn.body.defers();
    if (fn.yieldFunction != null) {
      fn.yieldFunction.leave(s);
    } else if (onlyReturn != null) {
      fn.body.jump(onlyReturn);
    } else if (defers != null && fn.pkg.debugged == null) {
      fn.body.jump(defers.recovery());
    } else {
      runDefersAndReturn(fn, s);
    }
  }

  /** Adds what follows the function's last statement. */
  void end(FunctionLowering fn) {
    Body.Defers defers = fn.body.defers();
    if (defers != null) {
      fn.body.place(defers.recovery());
    } else if (onlyReturn != null) {
      fn.body.place(onlyReturn);
    }
    if (defers != null || onlyReturn != null || resultTypes.isEmpty()) {
      runDefersAndReturn(fn, null);
    } else {
      // Never reached, which the verifier cannot always see.
      fn.body.add(op(Op.PANIC, nil()));
    }
  }

  private void runDefersAndReturn(FunctionLowering fn, Stmt.@Nullable Return from) {
    Body body = fn.body;
    if (openDefers != null) {
      openDefers.makeCalls();
    } else if (deferList != null) {
      Label head = new Label();
      Label done = new Label();
      // As in Go's compiler, the deferred calls are made at the closing brace.
      int brace = Objects.requireNonNull(function.body()).rbrace();
      fn.mark(brace);
      body.place(head);
      body.jumpUnless(op(Op.DEFER_PENDING, deferList(fn)), done);
      Constant call = new Constant.Indirect(new Signature("r", ""));
      body.add(op(Op.CALL_CLOSURE, call, op(Op.DEFER_POP, deferList(fn))));
      body.jump(head);
      body.place(done);
      if (from != null && !resultTypes.isEmpty()) {
        fn.mark(from.pos());
        fn.mark(brace);
      } else {
        fn.markReturn(brace);
      }
    }
    List<Operand> results = new ArrayList<>();
    for (VarSymbol result : function.results()) {
      results.add(fn.variables.place(result));
    }
    body.add(op(Op.RETURN, values(results)));
  }

  private void returnDirectly(FunctionLowering fn, List<Expr> results) {
    Pins pins = new Pins(fn.body);
    Node values;
    if (results.size() == resultTypes.size()) {
      values = values(fn.expressions.operands(results, pins));
    } else {
      Tuple tuple = fn.expressions.tuple(results.get(0));
      boolean boxes = false;
      for (int i = 0; i < resultTypes.size(); i++) {
        boxes |= Conversions.boxes(tuple.types().get(i), resultTypes.get(i));
      }
      values = boxes ? pins.then(values(pins.keep(fn, tuple))) : tuple.code();
    }
    fn.body.add(op(Op.RETURN, values));
  }

  /** The caller owns the results, so an aggregate is copied, unless its variable dies here. */
  private Node values(List<Operand> results) {
    List<Node> values = new ArrayList<>();
    Set<Integer> moved = new HashSet<>();
    for (Operand result : results) {
      Operand value = Conversions.assigned(result, resultTypes.get(values.size()));
      Local local = value instanceof Place place ? place.plainLocal() : null;
      values.add(local != null && moved.add(local.slot()) ? value.read() : value.value());
    }
    return sequence(values);
  }
}
