package dev.gmpgo.grammar;

import dev.gmpgo.grammar.GoParser.AssignmentContext;
import dev.gmpgo.grammar.GoParser.BlockContext;
import dev.gmpgo.grammar.GoParser.CaseBlockContext;
import dev.gmpgo.grammar.GoParser.CaseClauseContext;
import dev.gmpgo.grammar.GoParser.HeaderContext;
import dev.gmpgo.grammar.GoParser.IfClauseContext;
import dev.gmpgo.grammar.GoParser.IfStatementContext;
import dev.gmpgo.grammar.GoParser.SimpleStatementContext;
import dev.gmpgo.grammar.GoParser.StatementContext;
import dev.gmpgo.grammar.GoParser.StatementListContext;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds statements, sorting the grammar's one kind of header and of clause into Go's several. */
final class StmtBuilder {
  private final TreeBuilder tree;

  StmtBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  Stmt.Block block(BlockContext block) {
    return new Stmt.Block(
        TreeBuilder.start(block), statements(block.body), TreeBuilder.last(block));
  }

  /** Reports the errors that building finds in those statements of a block that did parse. */
  void checkRemains(BlockContext block) {
    for (StatementContext item : block.body.items) {
      if (item.exception == null) {
        statement(item);
      }
    }
  }

  private List<Stmt> statements(StatementListContext list) {
    List<Stmt> built = new ArrayList<>(list.items.size());
    for (StatementContext item : list.items) {
      built.add(statement(item));
    }
    return built;
  }

  Stmt statement(StatementContext s) {
    if (s.simple != null) {
      return simple(s.simple);
    }
    int pos = TreeBuilder.start(s);
    return switch (s.start.getType()) {
      case GoParser.NAME ->
          new Stmt.Labeled(
              pos,
              TreeBuilder.name(s.label),
              s.labeled == null ? new Stmt.Empty(TreeBuilder.last(s)) : statement(s.labeled));
      case GoParser.LBRACE -> block(s.body);
      case GoParser.GO -> new Stmt.Go(pos, deferredCall(s));
      case GoParser.DEFER -> new Stmt.Defer(pos, deferredCall(s));
      case GoParser.RETURN -> new Stmt.Return(pos, tree.exprs.list(s.results));
      case GoParser.BREAK -> branch(s, Stmt.BranchKind.BREAK);
      case GoParser.CONTINUE -> branch(s, Stmt.BranchKind.CONTINUE);
      case GoParser.GOTO -> branch(s, Stmt.BranchKind.GOTO);
      case GoParser.FALLTHROUGH -> branch(s, Stmt.BranchKind.FALLTHROUGH);
      case GoParser.IF -> ifChain(s.ifs);
      case GoParser.FOR -> loop(pos, s.head, block(s.body));
      case GoParser.SWITCH -> switchStatement(pos, s.head, s.cases);
      case GoParser.SELECT -> select(pos, s.cases);
      default -> new Stmt.Declare(pos, tree.decls.declaration(s.decl));
    };
  }

  private static Stmt branch(StatementContext s, Stmt.BranchKind kind) {
    return new Stmt.Branch(
        TreeBuilder.start(s), kind, s.label == null ? null : TreeBuilder.name(s.label));
  }

  private Expr deferredCall(StatementContext s) {
    Expr call = tree.exprs.expression(s.call);
    if (call instanceof Expr.Paren) {
      tree.errors.tolerable(
          call.pos(), "expression in " + s.start.getText() + " must not be parenthesized");
    }
    return call.unparen();
  }

  private @Nullable Stmt optional(@Nullable SimpleStatementContext s) {
    return s == null ? null : simple(s);
  }

  private Stmt simple(SimpleStatementContext s) {
    if (s.assign != null) {
      return assignment(targets(s), s.assign);
    }
    Expr first = tree.exprs.expression(s.first);
    if (s.op == null) {
      return new Stmt.Expression(first.pos(), first);
    }
    return switch (s.op.getType()) {
      case GoParser.INC_DEC -> new Stmt.IncDec(s.op.getStartIndex(), first, GoToken.operator(s.op));
      case GoParser.ARROW ->
          new Stmt.Send(s.op.getStartIndex(), first, tree.exprs.expression(s.value));
      default ->
          new Stmt.OpAssign(
              s.op.getStartIndex(), first, GoToken.operator(s.op), tree.exprs.expression(s.value));
    };
  }

  private List<Expr> targets(SimpleStatementContext s) {
    List<Expr> targets = new ArrayList<>();
    targets.add(tree.exprs.expression(s.first));
    targets.addAll(tree.exprs.list(s.others));
    return targets;
  }

  private Stmt assignment(List<Expr> targets, AssignmentContext assign) {
    return new Stmt.Assign(
        assign.op.getStartIndex(), targets, tree.exprs.list(assign.values), defines(assign));
  }

  private static boolean defines(AssignmentContext assign) {
    return assign.op.getType() == GoParser.DEFINE;
  }

  /** Returns the expression that a header's statement must be. */
  private @Nullable Expr condition(@Nullable SimpleStatementContext s) {
    Stmt stmt = optional(s);
    if (stmt instanceof Stmt.Expression e) {
      return e.expr();
    }
    if (stmt != null) {
      tree.errors.syntax(stmt.pos(), "cannot use " + describe(stmt) + " as value");
    }
    return null;
  }

  private static String describe(Stmt s) {
    if (s instanceof Stmt.Assign a) {
      return a.define()
          ? Printer.text(a.lhs()) + " := " + Printer.text(a.rhs())
          : "assignment " + grouped(a.lhs()) + " = " + grouped(a.rhs());
    }
    if (s instanceof Stmt.OpAssign a) {
      return Printer.text(a.target()) + " " + a.op().symbol() + "= " + Printer.text(a.value());
    }
    if (s instanceof Stmt.IncDec a) {
      return Printer.text(a.target()) + a.op().symbol().repeat(2);
    }
    Stmt.Send send = (Stmt.Send) s;
    return Printer.text(send.channel()) + " <- " + Printer.text(send.value());
  }

  /** Parentheses show how {@code a && b = c} was read by one who meant {@code ==}. */
  private static String grouped(List<Expr> side) {
    String text = Printer.text(side);
    return side.size() == 1 && side.get(0) instanceof Expr.Binary ? "(" + text + ")" : text;
  }

  private void checkHeader(HeaderContext head, String keyword) {
    if (head.var != null) {
      tree.errors.syntax(
          tree.tokens.after(head.var).getStartIndex(),
          "var declaration not allowed in " + keyword + " initializer");
    }
  }

  private Stmt ifChain(IfStatementContext chain) {
    Stmt rest = chain.otherwise == null ? null : block(chain.otherwise);
    for (int i = chain.clauses.size() - 1; i > 0; i--) {
      rest = ifClause(chain.clauses.get(i), rest);
    }
    return ifClause(chain.clauses.get(0), rest);
  }

  private Stmt ifClause(IfClauseContext clause, @Nullable Stmt otherwise) {
    HeaderContext head = clause.head;
    checkHeader(head, "if");
    Stmt init = head.semi == null ? null : optional(head.first);
    SimpleStatementContext tested = head.semi == null ? head.first : head.second;
    Stmt.Block body = block(clause.body);
    if (tested == null
        && head.semi != null
        && !head.semi.getText().equals(GoToken.WRITTEN_SEMICOLON)) {
      tree.errors.unexpected(head.semi, ", expected { after if clause");
    } else if (tested == null) {
      tree.errors.syntax(
          head.semi == null ? body.pos() : head.semi.getStartIndex(),
          "missing condition in if statement");
    }
    Expr condition = condition(tested);
    return condition == null
        ? body
        : new Stmt.If(TreeBuilder.start(clause), init, condition, body, otherwise);
  }

  private Stmt loop(int pos, HeaderContext head, Stmt.Block body) {
    checkHeader(head, "for");
    if (head.range != null) {
      return new Stmt.Range(pos, List.of(), false, tree.exprs.expression(head.ranged), body);
    }
    AssignmentContext assign = head.first == null ? null : head.first.assign;
    if (assign != null && assign.range != null) {
      return new Stmt.Range(
          pos, targets(head.first), defines(assign), tree.exprs.expression(assign.ranged), body);
    }
    if (head.semi == null) {
      return new Stmt.For(pos, null, condition(head.first), null, body);
    }
    Stmt post = optional(head.third);
    if (post instanceof Stmt.Assign a && a.define()) {
      tree.errors.syntax(a.pos(), "cannot declare in post statement of for loop");
    }
    return new Stmt.For(pos, optional(head.first), condition(head.second), post, body);
  }

  private Stmt switchStatement(int pos, HeaderContext head, CaseBlockContext block) {
    checkHeader(head, "switch");
    Stmt init = head.semi == null ? null : optional(head.first);
    SimpleStatementContext tag = head.semi == null ? head.first : head.second;
    List<Stmt.Case> cases = new ArrayList<>(block.clauses.size());
    for (CaseClauseContext clause : block.clauses) {
      if (clause.assign != null || clause.arrow != null) {
        tree.errors.unexpected(
            clause.assign != null ? clause.assign.op : clause.arrow, ", expected :");
      }
      cases.add(
          new Stmt.Case(
              TreeBuilder.start(clause), tree.exprs.list(clause.values), statements(clause.body)));
    }
    Expr guarded = tag == null ? null : guardedOperand(tag);
    if (tag == null || guarded == null) {
      return new Stmt.Switch(pos, init, condition(tag), cases);
    }
    Expr.Name binding = tag.assign == null ? null : TreeBuilder.name(tag.first.first.atom);
    return new Stmt.TypeSwitch(pos, init, binding, guarded, cases);
  }

  /** Returns the {@code x} of {@code x.(type)} or {@code v := x.(type)}, and otherwise null. */
  private @Nullable Expr guardedOperand(SimpleStatementContext s) {
    if (s.assign == null) {
      return s.op == null ? tree.exprs.guardedOperand(s.first) : null;
    }
    boolean bindsOneName =
        s.others == null
            && defines(s.assign)
            && s.first.start == s.first.stop
            && s.first.start.getType() == GoParser.NAME;
    boolean hasOneValue = s.assign.values != null && s.assign.values.items.size() == 1;
    return bindsOneName && hasOneValue
        ? tree.exprs.guardedOperand(s.assign.values.items.get(0))
        : null;
  }

  private Stmt select(int pos, CaseBlockContext block) {
    List<Stmt.Comm> cases = new ArrayList<>(block.clauses.size());
    for (CaseClauseContext clause : block.clauses) {
      Stmt comm = clause.values == null ? null : communication(clause);
      cases.add(new Stmt.Comm(TreeBuilder.start(clause), comm, statements(clause.body)));
    }
    return new Stmt.Select(pos, cases);
  }

  private Stmt communication(CaseClauseContext clause) {
    List<Expr> values = tree.exprs.list(clause.values);
    if (clause.assign != null) {
      return assignment(values, clause.assign);
    }
    if (values.size() > 1) {
      tree.errors.unexpected(
          clause.arrow == null ? clause.colon : clause.arrow, ", expected := or = or comma");
    }
    Expr first = values.get(0);
    return clause.arrow == null
        ? new Stmt.Expression(first.pos(), first)
        : new Stmt.Send(clause.arrow.getStartIndex(), first, tree.exprs.expression(clause.sent));
  }
}
