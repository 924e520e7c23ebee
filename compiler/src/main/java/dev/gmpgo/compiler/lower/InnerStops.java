package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.ordered;
import static dev.gmpgo.compiler.ir.Nodes.sequence;

import dev.gmpgo.compiler.ir.DebugNotes;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.BuiltinSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The lines at which a debugger stops within one statement, in the order of Go's compiler: first
 * the calls, each after the operations that make its arguments, and then the operations that are
 * left. A name or a constant is no operation.
 *
 * <p>Only a call or a receive changes what can be seen. So all the stops between two of those come
 * right after the first, and the statement's own code stays as it is without a debugger.
 */
final class InnerStops {
  private final FunctionLowering fn;
  private final DebugNotes notes;

  /** The stops that follow a call, a receive or a short circuit, until that has been lowered. */
  private final Map<Expr, List<Integer>> following = new IdentityHashMap<>();

  /** Those that come before the right operand of a short circuit. */
  private final Map<Expr, List<Integer>> preceding = new IdentityHashMap<>();

  // While a statement is planned.
  private List<Integer> lines = new ArrayList<>();
  private int lastLine;

  InnerStops(FunctionLowering fn, DebugNotes notes) {
    this.fn = fn;
    this.notes = notes;
  }

  /** Adds the statement's first stops, and notes the rest for when its expressions are lowered. */
  void begin(Stmt s) {
    List<Integer> first = restart();
    if (s instanceof Stmt.Assign assign) {
      calls(assign.lhs());
      assigned(assign.rhs(), s.pos());
    } else if (s instanceof Stmt.Return exit) {
      returned(exit);
    } else if (s instanceof Stmt.Expression expression) {
      calls(expression.expr());
    } else {
      List<Expr> operands = operandsOf(s);
      calls(operands);
      consumed(operands, s.pos());
    }
    finish(first, s.pos());
  }

  /** Likewise for the values of the variables that are declared at {@code pos}. */
  void beginDeclaration(List<Expr> values, int pos) {
    List<Integer> first = restart();
    assigned(values, pos);
    finish(first, pos);
  }

  /** Likewise for the condition of an if or a for. */
  void beginCondition(Expr condition) {
    List<Integer> first = restart();
    calls(condition);
    operations(condition);
    if (lastLine != 0) {
      stop(condition.start());
    }
    if (condition instanceof Expr.Binary both && isShortCircuit(both)) {
      stop(both.right().unparen().pos());
    }
    finish(first, condition.start());
  }

  /** The operand that {@code e} has been lowered to, with the stops that follow it. */
  Operand after(Expr e, Operand operand) {
    List<Integer> stops = following.remove(e);
    if (stops == null || stops.isEmpty() || operand.read().word() != null) {
      return operand;
    }
    List<Node> steps = List.of(operand.read(), code(stops));
    return fn.owned(
        operand.read() instanceof Node.Ordered call
            ? ordered(call.results, steps)
            : sequence(steps),
        operand.type);
  }

  /** The right operand of a short circuit, with the stops that come before it. */
  Node before(Expr e, Node value) {
    List<Integer> stops = preceding.remove(e);
    return stops == null || stops.isEmpty() || value.word() != null
        ? value
        : sequence(code(stops), value);
  }

  private Node code(List<Integer> stops) {
    return sequence(stops.stream().map(notes::stop).toList());
  }

  private List<Integer> restart() {
    lastLine = 0;
    lines = new ArrayList<>();
    return lines;
  }

  private void finish(List<Integer> first, int pos) {
    for (int line : first.isEmpty() ? List.of(fn.line(pos)) : first) {
      notes.mark(line);
    }
  }

  private static List<Expr> operandsOf(Stmt s) {
    if (s instanceof Stmt.OpAssign update) {
      return List.of(update.target(), update.value());
    } else if (s instanceof Stmt.Send send) {
      return List.of(send.channel(), send.value());
    } else if (s instanceof Stmt.Range loop) {
      return List.of(loop.operand());
    }
    Expr postponed =
        s instanceof Stmt.Go go ? go.call() : s instanceof Stmt.Defer defer ? defer.call() : null;
    return postponed == null ? List.of() : parts(postponed.unparen());
  }

  /** A literal is built right in the variable, so nothing is left to do after its elements. */
  private void assigned(List<Expr> values, int pos) {
    calls(values);
    if (values.size() == 1 && values.get(0).unparen() instanceof Expr.Composite literal) {
      stop(pos);
      operations(literal);
    } else {
      consumed(values, pos);
    }
  }

  private void returned(Stmt.Return exit) {
    calls(exit.results());
    if (exit.results().size() == 1) {
      consumed(exit.results(), exit.pos());
      return;
    }
    for (Expr result : exit.results()) {
      operations(result);
      stop(result.start());
    }
  }

  /** The operations that make some values, and then the one at {@code pos} that takes them. */
  private void consumed(List<Expr> values, int pos) {
    for (Expr value : values) {
      if (value.unparen() instanceof Expr.Composite) {
        stop(value.start());
      }
      operations(value);
    }
    stop(pos);
  }

  private void calls(List<Expr> expressions) {
    expressions.forEach(this::calls);
  }

  private void calls(Expr whole) {
    Expr e = whole.unparen();
    if (isPlain(e)) {
      return;
    } else if (e instanceof Expr.Binary binary && isShortCircuit(binary)) {
      calls(binary.left());
      operations(binary.left());
      stop(binary.pos());
      goOnIn(preceding, binary.right());
      calls(binary.right());
      operations(binary.right());
      stop(binary.right().unparen().pos());
      goOnIn(following, e);
      return;
    }
    if (e instanceof Expr.Composite && fn.typeOf(e).underlying() instanceof MapType) {
      stop(e.start()); // It is made before its entries.
    }
    calls(parts(e));
    if (!isOrdered(e)) {
      return;
    } else if (e instanceof Expr.Call call && takesInterfaces(call)) {
      stop(call.pos());
      call.args().forEach(argument -> consumed(List.of(argument), argument.start()));
      stop(call.pos());
    } else {
      consumed(parts(e), e.pos());
    }
    if (!(e instanceof Expr.Call call && isBuiltin(call))) {
      goOnIn(following, e);
    }
  }

  /** What is left of an expression once its calls have been made. */
  private void operations(Expr whole) {
    Expr e = whole.unparen();
    if (isPlain(e) || isOrdered(e)) {
      return;
    } else if (e instanceof Expr.Composite literal) {
      elements(literal, /* isPointedTo= */ false);
    } else if (e instanceof Expr.Unary address
        && address.operand().unparen() instanceof Expr.Composite literal) {
      stop(e.pos());
      elements(literal, /* isPointedTo= */ true);
    } else if (e instanceof Expr.Binary sum && isConcatenation(sum)) {
      pieces(sum);
      stop(e.pos());
    } else {
      parts(e).forEach(this::operations);
      stop(e.pos());
    }
  }

  /** Strings are joined all at once. */
  private void pieces(Expr e) {
    if (e.unparen() instanceof Expr.Binary sum && isConcatenation(sum)) {
      pieces(sum.left());
      pieces(sum.right());
    } else {
      operations(e);
    }
  }

  /** Each store through a pointer looks at the pointer first, on the literal's own line. */
  private void elements(Expr.Composite literal, boolean isPointedTo) {
    boolean isStruct = fn.typeOf(literal).underlying() instanceof StructType;
    for (Expr element : literal.elements()) {
      Expr value = (element instanceof Expr.KeyValue pair ? pair.value() : element).unparen();
      if (isPointedTo) {
        stop(literal.start());
      }
      operations(value);
      boolean isStored =
          value instanceof Expr.Composite inner
              ? inner.elements().isEmpty()
              : isStruct || fn.facts.constantOf(value) != null;
      if (isStored) {
        stop(element.start());
      }
    }
  }

  private void goOnIn(Map<Expr, List<Integer>> place, Expr e) {
    lines = new ArrayList<>();
    place.put(e, lines);
  }

  private void stop(int pos) {
    if (fn.line(pos) != lastLine) {
      lastLine = fn.line(pos);
      lines.add(lastLine);
    }
  }

  /** Whether it takes no code of its own to evaluate. */
  private boolean isPlain(Expr e) {
    return e instanceof Expr.Name
        || e instanceof Expr.FuncLit
        || fn.facts.constantOf(e) != null
        || fn.facts.isType(e)
        || fn.calls.declaredFunction(e) != null;
  }

  private boolean isOrdered(Expr e) {
    return (e instanceof Expr.Call call && !fn.facts.isType(call.function()))
        || (e instanceof Expr.Unary unary && unary.op() == Operator.RECEIVE)
        || (e instanceof Expr.Binary binary && isShortCircuit(binary));
  }

  private static boolean isShortCircuit(Expr.Binary e) {
    return e.op() == Operator.AND_AND || e.op() == Operator.OR_OR;
  }

  private boolean isConcatenation(Expr.Binary e) {
    return e.op() == Operator.ADD && Types.is(fn.typeOf(e), BasicType.IS_STRING);
  }

  private boolean isBuiltin(Expr.Call call) {
    return fn.facts.referent(call.function().unparen()) instanceof BuiltinSymbol;
  }

  /** As with Printf, whose arguments are each converted on their own lines. */
  private boolean takesInterfaces(Expr.Call call) {
    return !isBuiltin(call)
        && !call.hasDots()
        && fn.typeOf(call.function().unparen()).underlying() instanceof FuncType type
        && type.isVariadic()
        && Layout.isInterface(Layout.elementType(type.params().get(type.params().size() - 1)));
  }

  /** The expressions that one is made of, in the order of the source. */
  private static List<Expr> parts(Expr e) {
    List<Expr> parts = new ArrayList<>();
    if (e instanceof Expr.Call call) {
      // A method is picked as part of its call.
      Expr function = call.function().unparen();
      parts.add(function instanceof Expr.Selector method ? method.operand() : function);
      parts.addAll(call.args());
    } else if (e instanceof Expr.Composite literal) {
      for (Expr element : literal.elements()) {
        parts.addAll(
            element instanceof Expr.KeyValue pair
                ? List.of(pair.key(), pair.value())
                : List.of(element));
      }
    } else if (e instanceof Expr.Binary binary) {
      parts.addAll(List.of(binary.left(), binary.right()));
    } else if (e instanceof Expr.Index index) {
      parts.add(index.operand());
      parts.addAll(index.indices());
    } else if (e instanceof Expr.Slice slice) {
      parts.add(slice.operand());
      addIfGiven(slice.low(), parts);
      addIfGiven(slice.high(), parts);
      addIfGiven(slice.max(), parts);
    } else if (e instanceof Expr.Unary unary) {
      parts.add(unary.operand());
    } else if (e instanceof Expr.Selector selector) {
      parts.add(selector.operand());
    } else if (e instanceof Expr.Assert assertion) {
      parts.add(assertion.operand());
    }
    return parts;
  }

  private static void addIfGiven(@Nullable Expr part, List<Expr> parts) {
    if (part != null) {
      parts.add(part);
    }
  }
}
