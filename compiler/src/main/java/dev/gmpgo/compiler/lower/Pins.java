package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.nothing;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.store;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;

/** Saves values in temporaries, so that they are evaluated once and in order. */
final class Pins {
  private final Body body;
  private final List<Node> steps = new ArrayList<>();
  private final List<Local> assigned = new ArrayList<>(0);

  Pins(Body body) {
    this.body = body;
  }

  /** Says that the locals will change while saved values are still wanted. */
  void willAssign(List<Local> locals) {
    assigned.addAll(locals);
  }

  /** A node that gives the value that {@code node} has at this point, as often as asked. */
  Node keep(Node node, Kind kind) {
    if (isConstant(node) || (node instanceof Node.Load load && !isAssigned(load.local))) {
      return node;
    }
    Local temporary = body.scopedLocal(kind);
    steps.add(store(temporary, node));
    return load(temporary);
  }

  /** Saves a copy of the operand's value. */
  Operand keep(Operand operand) {
    return operand.fn.owned(keep(operand.value(), operand.kind()), operand.type);
  }

  /** Saves the values that {@code tuple} leaves on the stack. */
  List<Operand> keep(FunctionLowering fn, Tuple tuple) {
    steps.add(tuple.code());
    List<Operand> values = new ArrayList<>();
    for (int i = tuple.types().size() - 1; i >= 0; i--) {
      Type type = tuple.types().get(i);
      values.add(0, fn.owned(keep(nothing(), Layout.kind(type)), type));
    }
    return values;
  }

  void add(Node step) {
    steps.add(step);
  }

  /** All that was saved and added, in order. */
  Node code() {
    return sequence(steps);
  }

  /** The saving, followed by a node that uses what was saved. */
  Node then(Node user) {
    add(user);
    return code();
  }

  static boolean isConstant(Node node) {
    return node.word() != null || node.is(Op.CONST_F) || node.is(Op.CONST_STR) || node.is(Op.NIL);
  }

  private boolean isAssigned(Local local) {
    for (Local other : assigned) {
      if (other == local) {
        return true;
      }
    }
    return false;
  }
}
