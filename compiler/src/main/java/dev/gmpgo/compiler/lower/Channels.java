package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.store;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;

/** Send statements and select statements, and reading what a receive left in the goroutine. */
final class Channels {
  private final FunctionLowering fn;
  private final Body body;

  Channels(FunctionLowering fn) {
    this.fn = fn;
    this.body = fn.body;
  }

  /** The value that was just received. */
  static Node received(FunctionLowering fn, Type element) {
    Node carried = op(Layout.carrierOpcode(Op.RECEIVED_W, element));
    return Layout.isAggregate(element)
        ? op(Op.OR_ZERO, fn.describe(element), carried)
        : Layout.uncarried(carried, element);
  }

  /** The value that was just received, and whether it was sent. */
  static Tuple outcome(FunctionLowering fn, Type element) {
    return new Tuple(
        sequence(received(fn, element), op(Op.RECEIVED_OK)), List.of(element, BasicType.BOOL));
  }

  void send(Stmt.Send s) {
    Type element = elementOf(s.channel());
    Node channel = fn.expressions.read(s.channel());
    body.add(op(Layout.carrierOpcode(Op.SEND_W, element), channel, sent(s, element)));
    body.add(op(Op.SENT));
  }

  private Node sent(Stmt.Send s, Type element) {
    return Layout.carried(fn.expressions.value(s.value(), element), element);
  }

  void select(Stmt.Select s) {
    Stmt only = s.cases().size() == 1 ? s.cases().get(0).comm() : null;
    if (only != null) {
      // As in Go, this is no select at all, and a goroutine that waits here says so.
      communicate(only);
      fn.statements.block(s.cases().get(0).body());
      fn.mark(only.pos());
    } else {
      selectAmong(s);
    }
    body.place(fn.jumps.end(s));
  }

  private void communicate(Stmt comm) {
    fn.mark(comm.pos());
    fn.at(comm.pos());
    if (comm instanceof Stmt.Send send) {
      send(send);
    } else {
      body.add(op(Op.RECV, fn.expressions.read(channelOf(comm))));
      takeOutcome(comm);
    }
  }

  private void selectAmong(Stmt.Select s) {
    List<Node> cases = new ArrayList<>();
    for (Stmt.Comm clause : s.cases()) {
      if (clause.comm() != null) {
        cases.add(prepare(clause.comm()));
      }
    }
    fn.at(s.pos());
    // One case and a default are no select to Go's compiler, but a test on the line of the case.
    Stmt.Comm tried = cases.size() == 1 ? firstThatCommunicates(s) : null;
    if (tried == null) {
      markSetUp(s);
    }
    body.add(sequence(cases));
    body.add(op(Op.SELECT, s.cases().size() - cases.size()));
    Local chosen = body.scopedLocal(Kind.WORD);
    body.add(store(chosen, op(Op.SELECTED)));
    if (tried == null && fn.stops != null) {
      markSearch(s, chosen);
    }
    int number = 0;
    for (Stmt.Comm clause : s.cases()) {
      Stmt comm = clause.comm();
      Label other = new Label();
      int scope = body.openScope();
      body.jumpUnless(op(Op.EQ, load(chosen), word(comm == null ? -1 : number++)), other);
      if (comm instanceof Stmt.Send) {
        fn.at(s.pos());
        body.add(op(Op.SENT));
      } else if (comm != null) {
        takeOutcome(comm);
      }
      fn.statements.block(clause.body());
      body.closeScope(scope);
      fn.mark((tried != null ? tried : clause).pos());
      body.jump(fn.jumps.end(s));
      body.place(other);
    }
  }

  private static Stmt.Comm firstThatCommunicates(Stmt.Select s) {
    return s.cases().get(s.cases().get(0).comm() != null ? 0 : 1);
  }

  /** Go's compiler goes through the cases twice, and a debugger shows that. */
  private void markSetUp(Stmt.Select s) {
    fn.mark(s.pos());
    for (Stmt.Comm clause : s.cases()) {
      if (clause.comm() != null) {
        fn.mark(clause.pos());
      }
    }
    fn.mark(s.pos());
  }

  /** It then looks for the chosen one: the default, the sends, and the receives from the last. */
  private void markSearch(Stmt.Select s, Local chosen) {
    List<Stmt.Comm> numbered = new ArrayList<>();
    List<Stmt.Comm> searched = new ArrayList<>();
    int firstReceive = 0;
    for (Stmt.Comm clause : s.cases()) {
      searched.add(clause.comm() == null ? 0 : firstReceive, clause);
      firstReceive += clause.comm() == null || clause.comm() instanceof Stmt.Send ? 1 : 0;
      if (clause.comm() != null) {
        numbered.add(clause);
      }
    }
    Label found = new Label();
    for (Stmt.Comm clause : searched) {
      fn.mark(clause.pos());
      body.jumpIf(op(Op.EQ, load(chosen), word(numbered.indexOf(clause))), found);
    }
    body.place(found);
  }

  /** Evaluates the operands of a case, and returns the code that adds it to the select. */
  private Node prepare(Stmt comm) {
    fn.mark(comm.pos());
    fn.at(comm.pos());
    if (comm instanceof Stmt.Send send) {
      Type element = elementOf(send.channel());
      Node channel = evaluate(fn.expressions.read(send.channel()), Kind.REF);
      Node value = evaluate(sent(send, element), Layout.carrierKind(element));
      return op(Layout.carrierOpcode(Op.CASE_SEND_W, element), channel, value);
    }
    return op(Op.CASE_RECV, evaluate(fn.expressions.read(channelOf(comm)), Kind.REF));
  }

  private Node evaluate(Node node, Kind kind) {
    Pins pins = new Pins(body);
    Node kept = pins.keep(node, kind);
    body.add(pins.code());
    return kept;
  }

  /** Assigns what a case received. It is saved first, since the targets may make calls. */
  private void takeOutcome(Stmt comm) {
    fn.at(comm.pos());
    Type element = elementOf(channelOf(comm));
    if (comm instanceof Stmt.Assign assign) {
      Pins pins = new Pins(body);
      List<Operand> values = pins.keep(fn, outcome(fn, element));
      body.add(pins.code());
      fn.assignments.declare(assign.lhs());
      fn.assignments.assignAll(
          fn.assignments.places(assign.lhs()), values.subList(0, assign.lhs().size()));
    } else {
      body.add(op(Op.POP, op(Layout.carrierOpcode(Op.RECEIVED_W, element))));
    }
  }

  private static Expr channelOf(Stmt receive) {
    Expr e =
        receive instanceof Stmt.Assign assign
            ? assign.rhs().get(0)
            : ((Stmt.Expression) receive).expr();
    return ((Expr.Unary) e.unparen()).operand();
  }

  private Type elementOf(Expr channel) {
    return Layout.elementType(fn.typeOf(channel));
  }
}
