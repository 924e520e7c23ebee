package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers statements, leaving the larger kinds to their own classes. */
final class Statements {
  private final FunctionLowering fn;
  private final Body body;

  Statements(FunctionLowering fn, Body body) {
    this.fn = fn;
    this.body = body;
  }

  /** Statements that form a scope. */
  void block(List<Stmt> statements) {
    int scope = body.openScope();
    inOpenScope(statements);
    // In Go's compiler, the jump that ends a block has the line of the statement before it.
    if (!statements.isEmpty()
        && statements.get(statements.size() - 1) instanceof Stmt.Expression last) {
      fn.markReturn(last.expr().start());
    }
    body.closeScope(scope);
  }

  void inOpenScope(List<Stmt> statements) {
    for (Stmt s : statements) {
      statement(s);
    }
  }

  /** Leaves the variables that it declares in the current scope, and no temporaries. */
  void statement(@Nullable Stmt s) {
    if (s == null) {
      return;
    }
    fn.at(s.pos());
    if (s instanceof Stmt.Labeled labeled) {
      fn.markEntrance(s.pos());
      body.place(fn.jumps.start(labeled));
      statement(labeled.body());
    } else if (s instanceof Stmt.Declare declare) {
      for (Decl decl : declare.decls()) {
        if (decl instanceof Decl.Var variables) {
          if (fn.stops != null) {
            fn.stops.beginDeclaration(variables.values(), variables.pos());
          }
          fn.assignments.variables(variables);
        }
      }
    } else {
      if (fn.stops != null && hasCodeOfItsOwn(s) && !beginsAtBrace(s)) {
        fn.stops.begin(s);
      }
      if (s instanceof Stmt.Assign assign && assign.define()) {
        fn.assignments.declare(assign.lhs());
      }
      int scope = body.openScope();
      selfContained(s);
      body.closeScope(scope);
    }
  }

  /** Whether a debugger stops where it begins. The parts of the others have their own marks. */
  private static boolean hasCodeOfItsOwn(Stmt s) {
    return !(s instanceof Stmt.Block
        || s instanceof Stmt.Empty
        || s instanceof Stmt.For
        || (s instanceof Stmt.Assign assign
            && assign.lhs().size() == 1
            && Assignments.isBlank(assign.lhs().get(0))
            && assign.rhs().get(0) instanceof Expr.Name)
        || s instanceof Stmt.Select
        || (s instanceof Stmt.Branch branch && branch.kind() == Stmt.BranchKind.FALLTHROUGH)
        || (s instanceof Stmt.Switch choice && choice.tag() == null));
  }

  /** A bare return has nothing to do before the deferred calls, which the closing brace makes. */
  private boolean beginsAtBrace(Stmt s) {
    return s instanceof Stmt.Return exit
        && exit.results().isEmpty()
        && fn.yieldFunction == null
        && fn.exit().defers();
  }

  private void selfContained(Stmt s) {
    if (s instanceof Stmt.Assign assign) {
      fn.assignments.statement(assign.lhs(), assign.rhs());
    } else if (s instanceof Stmt.Expression expression) {
      discard(expression.expr().unparen());
    } else if (s instanceof Stmt.If ifStmt) {
      ifChain(ifStmt);
    } else if (s instanceof Stmt.Return returnStmt) {
      fn.exit().returnStatement(fn, returnStmt);
    } else if (s instanceof Stmt.OpAssign update) {
      fn.assignments.update(update.target(), update.op(), update.value());
    } else if (s instanceof Stmt.IncDec update) {
      fn.assignments.update(update.target(), update.op(), null);
    } else if (s instanceof Stmt.Block block) {
      block(block.statements());
    } else if (s instanceof Stmt.Branch branch) {
      fn.jumps.branch(branch);
    } else if (s instanceof Stmt.For loop) {
      forLoop(loop);
    } else if (s instanceof Stmt.Range loop) {
      new RangeLoop(fn, loop).lower();
    } else if (s instanceof Stmt.Switch switchStmt) {
      new Switches(fn).expressionSwitch(switchStmt);
    } else if (s instanceof Stmt.TypeSwitch switchStmt) {
      new Switches(fn).typeSwitch(switchStmt);
    } else if (s instanceof Stmt.Select select) {
      new Channels(fn).select(select);
    } else if (s instanceof Stmt.Send send) {
      new Channels(fn).send(send);
    } else if (s instanceof Stmt.Go go) {
      body.add(op(Op.GO, fn.calls.postponed((Expr.Call) go.call().unparen(), ".gowrap")));
    } else if (s instanceof Stmt.Defer defer) {
      fn.exit().defer(fn, fn.calls.postponed((Expr.Call) defer.call().unparen(), ".deferwrap"));
    } else if (!(s instanceof Stmt.Empty)) {
      throw new IllegalArgumentException(s.getClass().getName());
    }
  }

  private void discard(Expr e) {
    if (e instanceof Expr.Call call) {
      Invocation invocation = fn.calls.invocation(call);
      fn.at(call.pos());
      body.add(invocation.setup());
      body.add(invocation.discarding(invocation.operands()));
    } else {
      body.add(op(Op.POP, fn.expressions.read(e)));
    }
  }

  private void jumpUnless(Expr condition, Label target) {
    int scope = body.openScope();
    fn.at(condition.pos());
    if (fn.stops != null) {
      fn.stops.beginCondition(condition);
    }
    body.jumpUnless(fn.expressions.read(condition), target);
    body.closeScope(scope);
  }

  private void ifChain(Stmt.If first) {
    Label end = new Label();
    Stmt rest = first;
    while (rest instanceof Stmt.If s) {
      Label otherwise = new Label();
      statement(s.init());
      jumpUnless(s.condition(), otherwise);
      block(s.then().statements());
      rest = s.otherwise();
      if (rest != null) {
        body.jump(end);
      }
      body.place(otherwise);
    }
    statement(rest);
    body.place(end);
  }

  private void forLoop(Stmt.For loop) {
    Label head = new Label();
    statement(loop.init());
    fn.at(loop.pos());
    if (loop.condition() == null) {
      fn.markEntrance(loop.pos());
    }
    body.place(head);
    if (loop.condition() != null) {
      jumpUnless(loop.condition(), fn.jumps.end(loop));
    }
    block(loop.body().statements());
    fn.at(loop.pos());
    body.place(fn.jumps.next(loop));
    if (loop.init() instanceof Stmt.Assign init && fn.exit().hasPerIterationVariables()) {
      for (VarSymbol variable : fn.assignments.declaredBy(init.lhs())) {
        fn.variables.renew(variable);
      }
    }
    statement(loop.post());
    body.jump(head);
    body.place(fn.jumps.end(loop));
  }
}
