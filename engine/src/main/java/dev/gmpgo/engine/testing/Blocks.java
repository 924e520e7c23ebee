package dev.gmpgo.engine.testing;

import dev.gmpgo.grammar.Punctuation;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into the blocks that {@code go test -cover} counts. A block is a run of statements
 * that ends at one which branches, has a body, or holds a function literal. Its text begins at the
 * brace, colon or {@code else} before it if there is one, and stops where such a body begins.
 */
final class Blocks {
  /**
   * One block, by offsets.
   *
   * @param counterAt where a statement that counts it can be put
   * @param closeAt for an {@code else if}, which has no place for a statement, the end of the
   *     braces that must be put around it; otherwise {@link #NO_BRACES}
   */
  record Block(int start, int end, int statements, int counterAt, int closeAt) {}

  static final int NO_BRACES = -1;

  /** How far a statement's text belongs to its block, and whether it is that block's last. */
  private record Reach(int end, boolean last) {}

  private final List<Block> found = new ArrayList<>();
  private final Punctuation punctuation;

  private Blocks(GoFile file) {
    punctuation = new Punctuation(file.source());
  }

  static List<Block> of(GoFile file) {
    Blocks blocks = new Blocks(file);
    for (Decl declaration : file.decls()) {
      if (!(declaration instanceof Decl.Func function)) {
        FunctionLiterals.bodiesIn(declaration).forEach(blocks::braces);
      } else if (function.body() != null && !function.name().id().equals("_")) {
        blocks.braces(function.body());
      }
    }
    return blocks.found;
  }

  private void add(int start, int end, int statements, int counterAt) {
    found.add(new Block(start, end, statements, counterAt, NO_BRACES));
  }

  private void braces(Stmt.Block body) {
    braces(body, body.pos());
  }

  private void braces(Stmt.Block body, int start) {
    if (body.statements().isEmpty()) {
      add(start + 1, body.rbrace() + 1, 0, body.pos() + 1);
    } else {
      sequence(body.statements(), start, body.pos() + 1, body.rbrace() + 1);
    }
  }

  private void clause(int keyword, List<Stmt> body) {
    int start = punctuation.endOfColon(keyword);
    if (body.isEmpty()) {
      add(start, start, 0, start);
    } else {
      sequence(body, start, start, NO_BRACES);
    }
  }

  /** A sequence in braces that is all one block reaches to {@code endOfBraces}. */
  private void sequence(List<Stmt> statements, int opening, int firstCounterAt, int endOfBraces) {
    int start = opening;
    int counterAt = firstCounterAt;
    int count = 0;
    for (int i = 0; i < statements.size(); i++) {
      Stmt statement = statements.get(i);
      if (i > 0 && count == 0) {
        start = counterAt = statement.start();
      }
      // A goto lands after such a label, which counts as a statement of the block before it.
      while (statement instanceof Stmt.Labeled labeled && !mustKeepLabel(labeled.body())) {
        if (start < labeled.pos()) {
          add(start, labeled.pos(), count + 1, counterAt);
        }
        statement = labeled.body();
        start = counterAt = statement.start();
        count = 0;
      }
      if (statement instanceof Stmt.Empty) {
        continue;
      }
      Reach reach = enter(statement);
      count++;
      if (reach.last || i == statements.size() - 1) {
        boolean whole = !reach.last && start == opening && endOfBraces != NO_BRACES;
        if (whole || start < reach.end) {
          add(start, whole ? endOfBraces : reach.end, count, counterAt);
        }
        count = 0;
      }
    }
  }

  /** A break or continue may name its label, so nothing may come between the two. */
  private static boolean mustKeepLabel(Stmt statement) {
    return statement instanceof Stmt.For
        || statement instanceof Stmt.Range
        || statement instanceof Stmt.Switch
        || statement instanceof Stmt.TypeSwitch
        || statement instanceof Stmt.Select;
  }

  /** Finds the blocks inside a statement. */
  private Reach enter(Stmt statement) {
    if (statement instanceof Stmt.Labeled s) {
      return enter(s.body());
    } else if (statement instanceof Stmt.Block s) {
      return body(List.of(), s);
    } else if (statement instanceof Stmt.If s) {
      return conditional(s);
    } else if (statement instanceof Stmt.For s) {
      return body(FunctionLiterals.bodiesIn(s.init(), s.condition(), s.post()), s.body());
    } else if (statement instanceof Stmt.Range s) {
      return body(FunctionLiterals.bodiesIn(s.operand()), s.body());
    } else if (statement instanceof Stmt.Switch s) {
      return header(FunctionLiterals.bodiesIn(s.init(), s.tag()), cases(s, s.init(), s.cases()));
    } else if (statement instanceof Stmt.TypeSwitch s) {
      FunctionLiterals.bodiesIn(s.operand()).forEach(this::braces);
      return header(FunctionLiterals.bodiesIn(s.init()), cases(s, s.init(), s.cases()));
    } else if (statement instanceof Stmt.Select s) {
      for (Stmt.Comm clause : s.cases()) {
        FunctionLiterals.bodiesIn(clause.comm()).forEach(this::braces);
        clause(clause.pos(), clause.body());
      }
      return header(
          List.of(),
          s.cases().isEmpty()
              ? emptyBraces(s.pos())
              : punctuation.startOfPrevious(s.cases().get(0).pos()));
    }
    List<Stmt.Block> literals = FunctionLiterals.bodiesIn(statement);
    int end = punctuation.endOfStatement(statement.start());
    return literals.isEmpty() ? new Reach(end, jumps(statement)) : header(literals, end);
  }

  private static boolean jumps(Stmt statement) {
    return statement instanceof Stmt.Branch
        || (statement instanceof Stmt.Expression s
            && s.expr() instanceof Expr.Call call
            && call.function() instanceof Expr.Name name
            && name.id().equals("panic")
            && call.args().size() == 1);
  }

  private Reach header(List<Stmt.Block> literals, int end) {
    literals.forEach(this::braces);
    return new Reach(literals.isEmpty() ? end : literals.get(0).pos(), true);
  }

  private Reach body(List<Stmt.Block> literals, Stmt.Block body) {
    braces(body);
    return header(literals, body.pos());
  }

  /** An {@code else if} is a block of one statement. */
  private Reach conditional(Stmt.If first) {
    List<Stmt.If> chain = new ArrayList<>();
    Stmt rest = first;
    for (; rest instanceof Stmt.If link; rest = link.otherwise()) {
      chain.add(link);
    }
    Stmt.Block last = chain.get(chain.size() - 1).then();
    if (rest instanceof Stmt.Block otherwise) {
      last = otherwise;
      braces(otherwise, punctuation.endOfPrevious(otherwise.pos()));
    }
    for (Stmt.If link : chain.subList(1, chain.size())) {
      int start = punctuation.endOfPrevious(link.pos());
      found.add(new Block(start, branch(link).end, 1, link.pos(), last.rbrace() + 1));
    }
    return branch(first);
  }

  private Reach branch(Stmt.If link) {
    return body(FunctionLiterals.bodiesIn(link.init(), link.condition()), link.then());
  }

  /** Returns where a switch's opening brace is. */
  private int cases(Stmt statement, @Nullable Stmt init, List<Stmt.Case> cases) {
    for (Stmt.Case clause : cases) {
      FunctionLiterals.bodiesIn(clause.values()).forEach(this::braces);
      clause(clause.pos(), clause.body());
    }
    return cases.isEmpty()
        ? emptyBraces(init == null ? statement.pos() : punctuation.afterStatement(init.start()))
        : punctuation.startOfPrevious(cases.get(0).pos());
  }

  private int emptyBraces(int from) {
    return punctuation.startOfPrevious(punctuation.endOfStatement(from) - 1);
  }
}
