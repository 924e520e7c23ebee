package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Expr;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/**
 * Joins the four builders, which call one another as Go's constructs nest. They read only rules
 * that matched without error.
 */
final class TreeBuilder {
  final Errors errors;
  final Tokens tokens;
  final ExprBuilder exprs;
  final TypeBuilder types;
  final StmtBuilder stmts;
  final DeclBuilder decls;

  TreeBuilder(Tokens tokens, Errors errors) {
    this.tokens = tokens;
    this.errors = errors;
    exprs = new ExprBuilder(this);
    types = new TypeBuilder(this);
    stmts = new StmtBuilder(this);
    decls = new DeclBuilder(this);
  }

  static int start(ParserRuleContext rule) {
    return rule.start.getStartIndex();
  }

  /** The position of a rule's last token, such as its closing bracket. */
  static int last(ParserRuleContext rule) {
    return rule.stop.getStartIndex();
  }

  static Expr.Name name(Token token) {
    return new Expr.Name(token.getStartIndex(), token.getText());
  }

  static Expr.Literal literal(Token token) {
    return new Expr.Literal(token.getStartIndex(), GoToken.literalKind(token), token.getText());
  }
}
