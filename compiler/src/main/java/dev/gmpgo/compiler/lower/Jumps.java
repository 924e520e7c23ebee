package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.IdentityHashMap;

/** The labels that break, continue and goto lead to. */
final class Jumps {
  private final FunctionLowering fn;
  private final IdentityHashMap<Stmt, Label> starts = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt, Label> nexts = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt, Label> ends = new IdentityHashMap<>();

  Jumps(FunctionLowering fn) {
    this.fn = fn;
  }

  /** Where a goto leads. */
  Label start(Stmt labeled) {
    return label(starts, labeled);
  }

  /** Where a continue leads. */
  Label next(Stmt loop) {
    return label(nexts, loop);
  }

  /** Where a break leads. */
  Label end(Stmt statement) {
    return label(ends, statement);
  }

  void branch(Stmt.Branch branch) {
    if (branch.kind() == Stmt.BranchKind.FALLTHROUGH) {
      // Clauses are laid out in order, and the switch leaves out this one's jump to the end.
      return;
    }
    Stmt target = fn.facts.target(branch);
    YieldFunction loopBody = fn.yieldFunction;
    if (loopBody != null && loopBody.isLeftBy(branch, target)) {
      loopBody.leave(branch);
    } else if (branch.kind() == Stmt.BranchKind.GOTO) {
      fn.body.jump(start(target));
    } else {
      fn.body.jump(branch.kind() == Stmt.BranchKind.BREAK ? end(target) : next(target));
    }
  }

  private static Label label(IdentityHashMap<Stmt, Label> labels, Stmt statement) {
    Label label = labels.get(statement);
    if (label == null) {
      label = new Label();
      labels.put(statement, label);
    }
    return label;
  }
}
