package dev.gmpgo.engine.testing;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the function literals of expressions, declarations and statements that have no block. */
final class FunctionLiterals {
  private final Deque<Node> unseen = new ArrayDeque<>();

  private FunctionLiterals() {}

  /** The bodies of the outermost literals, in source order. */
  static List<Stmt.Block> bodiesIn(@Nullable Node... nodes) {
    return bodiesIn(Arrays.asList(nodes));
  }

  static List<Stmt.Block> bodiesIn(List<? extends @Nullable Node> nodes) {
    FunctionLiterals search = new FunctionLiterals();
    nodes.forEach(search::add);
    List<Stmt.Block> bodies = new ArrayList<>();
    for (Node node = search.unseen.poll(); node != null; node = search.unseen.poll()) {
      if (node instanceof Expr.FuncLit literal) {
        bodies.add(literal.body());
      } else if (node instanceof Expr expression) {
        search.addOperands(expression);
      } else {
        search.addParts(node);
      }
    }
    bodies.sort(Comparator.comparingInt(Stmt.Block::pos));
    return bodies;
  }

  private void add(@Nullable Node node) {
    if (node != null) {
      unseen.add(node);
    }
  }

  private void addOperands(Expr expression) {
    if (expression instanceof Expr.Composite e) {
      unseen.addAll(e.elements());
    } else if (expression instanceof Expr.KeyValue e) {
      unseen.addAll(List.of(e.key(), e.value()));
    } else if (expression instanceof Expr.Paren e) {
      add(e.inner());
    } else if (expression instanceof Expr.Selector e) {
      add(e.operand());
    } else if (expression instanceof Expr.Index e) {
      add(e.operand());
      unseen.addAll(e.indices());
    } else if (expression instanceof Expr.Slice e) {
      add(e.operand());
      add(e.low());
      add(e.high());
      add(e.max());
    } else if (expression instanceof Expr.Assert e) {
      add(e.operand());
    } else if (expression instanceof Expr.Call e) {
      add(e.function());
      unseen.addAll(e.args());
    } else if (expression instanceof Expr.Unary e) {
      add(e.operand());
    } else if (expression instanceof Expr.Binary e) {
      unseen.addAll(List.of(e.left(), e.right()));
    }
  }

  private void addParts(Node node) {
    if (node instanceof Decl.Var d) {
      unseen.addAll(d.values());
    } else if (node instanceof Stmt.Declare s) {
      unseen.addAll(s.decls());
    } else if (node instanceof Stmt.Expression s) {
      add(s.expr());
    } else if (node instanceof Stmt.Send s) {
      unseen.addAll(List.of(s.channel(), s.value()));
    } else if (node instanceof Stmt.IncDec s) {
      add(s.target());
    } else if (node instanceof Stmt.Assign s) {
      unseen.addAll(s.lhs());
      unseen.addAll(s.rhs());
    } else if (node instanceof Stmt.OpAssign s) {
      unseen.addAll(List.of(s.target(), s.value()));
    } else if (node instanceof Stmt.Go s) {
      add(s.call());
    } else if (node instanceof Stmt.Defer s) {
      add(s.call());
    } else if (node instanceof Stmt.Return s) {
      unseen.addAll(s.results());
    }
  }
}
