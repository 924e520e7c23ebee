package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.ordered;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call taken apart, since {@code go} and {@code defer} evaluate its operands at one time and make
 * it at another. The built-in functions that they accept are instructions too.
 *
 * @param setup runs before the operands, which may use locals that it sets
 */
record Invocation(
    Node setup,
    int opcode,
    @Nullable Constant immediate,
    Signature signature,
    List<Node> operands,
    @Nullable String accessed) {

  /** The whole call, which leaves its results. */
  Node node() {
    return ordered(signature.results(), List.of(setup, over(operands)));
  }

  /** The call alone, over other operands. */
  Node over(List<Node> values) {
    if (immediate == null) {
      return op(opcode, values.toArray(new Node[0])).accessing(accessed);
    } else if (opcode == Op.MAP_FIND_W || opcode == Op.MAP_FIND_R) {
      Node entry = op(opcode, immediate, op(Op.DUP), values.get(1));
      return op(Op.MAP_DELETE, values.get(0), entry).accessing(accessed);
    }
    return op(opcode, immediate, values).accessing(accessed);
  }

  /** The call as a statement, over the given operands. */
  Node discarding(List<Node> values) {
    Node node = over(values);
    for (int i = 0; i < signature.results().length(); i++) {
      node = op(Op.POP, node);
    }
    return node;
  }
}
