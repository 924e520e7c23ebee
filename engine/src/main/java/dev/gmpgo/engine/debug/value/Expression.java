package dev.gmpgo.engine.debug.value;

import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;

/** An expression as the user typed it, parsed once for all the frames that it is evaluated in. */
public record Expression(String text, Expr tree) {
  public static Expression parse(String text) throws EvaluationException {
    if (text.strip().matches("call +[\\p{L}_].*")) {
      throw new EvaluationException("cannot call a function: that would change the run");
    }
    try {
      List<Stmt> items =
          Syntax.parseEntry(SourceFile.of("expression", "_ = " + text + "\n")).items();
      if (items.size() == 1
          && items.get(0) instanceof Stmt.Assign assign
          && assign.rhs().size() == 1) {
        return new Expression(text.strip(), assign.rhs().get(0));
      }
      throw new EvaluationException("not one expression: " + text);
    } catch (SyntaxException e) {
      throw new EvaluationException(e.diagnostics().get(0).message());
    }
  }
}
