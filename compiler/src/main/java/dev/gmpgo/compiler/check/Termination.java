package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.BuiltinSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;

/** Recognises the specification's terminating statements, in a body that has been checked. */
final class Termination {
  private final Facts facts;
  private final Branches branches;

  Termination(Facts facts, Branches branches) {
    this.facts = facts;
    this.branches = branches;
  }

  boolean terminates(Stmt s) {
    if (s instanceof Stmt.Block block) {
      return endsTerminating(block.statements());
    } else if (s instanceof Stmt.Labeled labeled) {
      return terminates(labeled.body());
    } else if (s instanceof Stmt.Expression statement) {
      return statement.expr().unparen() instanceof Expr.Call call
          && facts.referent(call.function()) instanceof BuiltinSymbol symbol
          && symbol.builtin() == Builtin.PANIC;
    } else if (s instanceof Stmt.Branch branch) {
      return branch.kind() == Stmt.BranchKind.GOTO || branch.kind() == Stmt.BranchKind.FALLTHROUGH;
    } else if (s instanceof Stmt.If) {
      Stmt rest = s;
      while (rest instanceof Stmt.If link && terminates(link.then())) {
        rest = link.otherwise();
      }
      return rest instanceof Stmt.Block last && terminates(last);
    } else if (branches.isBroken(s)) {
      return false;
    } else if (s instanceof Stmt.For loop) {
      return loop.condition() == null;
    } else if (s instanceof Stmt.Switch choice) {
      return allTerminate(choice.cases());
    } else if (s instanceof Stmt.TypeSwitch choice) {
      return allTerminate(choice.cases());
    } else if (s instanceof Stmt.Select select) {
      for (Stmt.Comm clause : select.cases()) {
        if (!endsTerminating(clause.body())) {
          return false;
        }
      }
      return true;
    }
    return s instanceof Stmt.Return;
  }

  private boolean endsTerminating(List<Stmt> statements) {
    return !statements.isEmpty() && terminates(statements.get(statements.size() - 1));
  }

  private boolean allTerminate(List<Stmt.Case> clauses) {
    boolean hasDefault = false;
    for (Stmt.Case clause : clauses) {
      if (!endsTerminating(clause.body())) {
        return false;
      }
      hasDefault |= clause.isDefault();
    }
    return hasDefault;
  }
}
