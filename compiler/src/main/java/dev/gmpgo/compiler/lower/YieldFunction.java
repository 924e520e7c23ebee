package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.choice;
import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.nothing;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.store;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;

/**
 * The body of a loop over a function, which becomes the closure that the function calls.
 *
 * <p>The two share a state. The body checks it, to catch an iterator that goes on when it should
 * not, and sets it to say how it ended. A jump or return out of the body is a state of its own, on
 * which the enclosing function acts once the iterator has returned.
 */
final class YieldFunction {
  // runtime.panicRangeState knows these numbers.
  private static final int READY = 0;
  private static final int RUNNING = 1;
  private static final int EXHAUSTED = 2;
  private static final int PANIC_LOST = 3;
  private static final int FIRST_EXIT = 4;

  private final FunctionLowering outer;
  private final Stmt.Range loop;
  private final FuncType type;
  private final VarSymbol state;
  private final FunctionLowering fn;

  /** The statements that leave the body, each of which has the state FIRST_EXIT + its index. */
  private final List<Stmt> exits = new ArrayList<>();

  YieldFunction(FunctionLowering outer, Stmt.Range loop, FuncType iterator) {
    this.outer = outer;
    this.loop = loop;
    this.type = (FuncType) iterator.params().get(0).underlying();
    this.state = outer.variables.hidden(BasicType.INT);
    this.fn = outer.loopBody(Layout.signature(type).dynamic());
  }

  /** Adds the whole loop to the enclosing function. */
  void call(RangeLoop range, Operand iterator) {
    Body body = outer.body;
    Local function = body.scopedLocal(Kind.REF);
    body.add(store(function, iterator.read()));
    outer.pkg.survey.share(state);
    outer.variables.define(state, outer.owned(word(READY), BasicType.INT));
    Node closure = closure(range);
    Constant call = new Constant.Indirect(new Signature("rr", ""));
    body.add(op(Op.CALL_CLOSURE, call, load(function), closure));
    outer.mark(loop.body().rbrace());
    Node last = exchange(outer, EXHAUSTED);
    body.add(choice(op(Op.EQ, last, word(RUNNING)), misuse(word(PANIC_LOST)), nothing()));
    for (int i = 0; i < exits.size(); i++) {
      Label other = new Label();
      body.jumpUnless(op(Op.EQ, last, word(FIRST_EXIT + (long) i)), other);
      if (exits.get(i) instanceof Stmt.Branch branch) {
        outer.jumps.branch(branch);
      } else {
        outer.exit().leave(outer, (Stmt.Return) exits.get(i));
      }
      body.place(other);
    }
  }

  private Node closure(RangeLoop range) {
    fn.yieldFunction = this;
    fn.at(loop.pos());
    Node last = exchange(fn, RUNNING);
    fn.body.add(choice(op(Op.NE, last, word(READY)), misuse(last), nothing()));
    List<Operand> values = new ArrayList<>();
    for (Type param : type.params()) {
      values.add(fn.borrowed(load(fn.body.parameter(1 + values.size())), param));
    }
    range.iteration(fn, values);
    finish(READY);
    return fn.finishClosure(fn.line(loop.pos()));
  }

  /** Whether a jump to the target, from within the body, ends the loop. */
  boolean isLeftBy(Stmt.Branch branch, Stmt target) {
    return target == loop
        ? branch.kind() == Stmt.BranchKind.BREAK
        : target.pos() < loop.body().pos() || target.pos() > loop.body().rbrace();
  }

  /** Ends the loop, and has the enclosing function then carry out a jump or return. */
  void leave(Stmt statement) {
    finish(FIRST_EXIT + exits.size());
    exits.add(statement);
  }

  private void finish(int newState) {
    setState(fn, newState);
    fn.body.add(op(Op.RETURN, bool(newState == READY)));
  }

  /** Sets the state, and returns what it was. */
  private Node exchange(FunctionLowering in, int newState) {
    Local old = in.body.scopedLocal(Kind.WORD);
    in.body.add(store(old, in.variables.place(state).read()));
    setState(in, newState);
    return load(old);
  }

  private void setState(FunctionLowering in, int newState) {
    in.body.add(in.variables.place(state).write(in.owned(word(newState), BasicType.INT)));
  }

  private static Node misuse(Node state) {
    return CallLowering.runtime("panicRangeState", "w", state);
  }
}
