package dev.gmpgo.compiler.emit;

import dev.gmpgo.compiler.ir.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the calls that must run before the rest of their statement.
 *
 * <p>The specification orders calls and receives only among themselves, but programs come to rely
 * on what Go's compiler does: in {@code x + f()} it reads {@code x} after the call. Running from
 * left to right is the same thing, and needs no temporaries, unless a read comes before a call.
 */
final class EarlyCalls {
  private final List<Node.Ordered> ordered = new ArrayList<>();
  private boolean hasRead;
  private int early;

  private EarlyCalls() {}

  /**
   * The ordered nodes of {@code statement} up to the last one that could change an earlier read.
   */
  static List<Node.Ordered> of(Node statement) {
    if (!statement.writes()) {
      return List.of();
    }
    EarlyCalls search = new EarlyCalls();
    search.visit(statement);
    return search.ordered.subList(0, search.early);
  }

  private void visit(Node node) {
    if (node instanceof Node.Ordered call) {
      ordered.add(call);
      if (hasRead && call.writes()) {
        early = ordered.size();
      }
    } else if (node instanceof Node.Instruction instruction) {
      visitAll(instruction.operands);
      hasRead |= !instruction.isStableAlone();
    } else if (node instanceof Node.Sequence sequence) {
      visitAll(sequence.steps);
    } else if (node instanceof Node.Store store) {
      visit(store.value);
    } else {
      hasRead |= !node.isStable();
    }
  }

  private void visitAll(List<Node> nodes) {
    for (Node node : nodes) {
      visit(node);
    }
  }
}
