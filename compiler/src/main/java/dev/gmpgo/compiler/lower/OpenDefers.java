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
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;

/**
 * The defer statements of a function in which none can run twice: see {@link
 * dev.gmpgo.vm.bytecode.OpenDefer}. No jump leads back past one, so they run in the order in which
 * they are lowered.
 */
final class OpenDefers {
  /** Each local is live all through the function, so both limits keep its translation small. */
  static final int MOST_STATEMENTS = 4;

  private static final int MOST_CAPTURED = 2;

  private final Body body;
  private final Local pending;
  private final List<Node> calls = new ArrayList<>();

  OpenDefers(Body body) {
    this.body = body;
    pending = body.newLocal(Kind.WORD);
    body.defersTo(pending, new Label());
  }

  /** Adds a statement that defers the call of {@code func}. */
  void add(Node func) {
    if (func instanceof Node.Instruction closure
        && closure.is(Op.CLOSURE)
        && closure.constant instanceof Constant.Callee callee
        && closure.operands.get(0) instanceof Node.Instruction captured
        && captured.is(Op.STRUCT)
        && captured.constant instanceof Constant.Shape shape
        && captured.operands.size() <= MOST_CAPTURED) {
      keepCaptured(callee, shape, captured.operands);
    } else {
      keepFunc(func);
    }
    body.add(store(pending, op(Op.OR, load(pending), bit(calls.size() - 1))));
  }

  /** Adds the calls, with the polls that a loop over a list would make, so a seed runs alike. */
  void makeCalls() {
    body.add(op(Op.POLL));
    for (int i = calls.size() - 1; i >= 0; i--) {
      Label past = new Label();
      body.jumpUnless(op(Op.NE, op(Op.AND, load(pending), bit(i)), word(0)), past);
      body.add(store(pending, op(Op.XOR, load(pending), bit(i))));
      body.add(calls.get(i));
      body.add(op(Op.POLL));
      body.place(past);
    }
  }

  /** The closure is made just where it is called, so HotSpot can do without it. */
  private void keepCaptured(Constant.Callee callee, Constant.Shape shape, List<Node> values) {
    int first = body.locals().size();
    List<Node> stores = new ArrayList<>();
    List<Node> loads = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Local local = body.newLocal(Kind.of(shape.kinds().charAt(i)));
      stores.add(store(local, values.get(i)));
      loads.add(load(local));
    }
    body.add(sequence(stores));
    body.addOpenDefer(new Body.OpenDefer(first, callee, shape));
    calls.add(op(Op.CALL, callee, op(Op.CLOSURE, callee, op(Op.STRUCT, shape, loads))));
  }

  private void keepFunc(Node func) {
    Local local = body.newLocal(Kind.REF);
    body.add(store(local, func));
    body.addOpenDefer(new Body.OpenDefer(local.slot(), null, null));
    calls.add(op(Op.CALL_CLOSURE, new Constant.Indirect(new Signature("r", "")), load(local)));
  }

  private static Node bit(int statement) {
    return word(1L << statement);
  }
}
