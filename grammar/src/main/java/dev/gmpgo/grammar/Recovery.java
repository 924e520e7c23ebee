package dev.gmpgo.grammar;

import dev.gmpgo.grammar.GoParser.DeclarationsContext;
import dev.gmpgo.grammar.GoParser.FuncDeclContext;
import dev.gmpgo.grammar.GoParser.HeaderContext;
import dev.gmpgo.grammar.GoParser.IfClauseContext;
import dev.gmpgo.grammar.GoParser.IndexContext;
import dev.gmpgo.grammar.GoParser.StatementContext;
import dev.gmpgo.grammar.GoParser.TopDeclContext;
import dev.gmpgo.grammar.GoParser.TypeSpecContext;
import java.util.List;
import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/**
 * Words the parser's failures as Go's compiler does, and finds the place to carry on from.
 *
 * <p>A rule fails in one of two ways: a token that it needs is {@link #missing}, after which the
 * rule goes on, or none of its alternatives fits, and it ends in {@link #recover}. Either way, it
 * and the rules around it are marked by their {@code exception}, so that no builder reads them.
 */
final class Recovery implements ANTLRErrorStrategy {
  private static final long CLOSERS =
      bit(GoParser.RPAREN) | bit(GoParser.RBRACK) | bit(GoParser.RBRACE);
  private static final long LIST_PUNCTUATION =
      CLOSERS | bit(GoParser.COMMA) | bit(GoParser.COLON) | bit(GoParser.SEMI);
  private static final long DECLARATION_STARTS =
      bit(GoParser.IMPORT)
          | bit(GoParser.CONST)
          | bit(GoParser.TYPE)
          | bit(GoParser.VAR)
          | bit(GoParser.FUNC);
  private static final long CLAUSE_BOUNDS =
      bit(GoParser.CASE) | bit(GoParser.DEFAULT) | bit(GoParser.RBRACE);
  private static final long STATEMENT_KEYWORDS =
      bit(GoParser.BREAK)
          | bit(GoParser.CONST)
          | bit(GoParser.CONTINUE)
          | bit(GoParser.DEFER)
          | bit(GoParser.FALLTHROUGH)
          | bit(GoParser.FOR)
          | bit(GoParser.GO)
          | bit(GoParser.GOTO)
          | bit(GoParser.IF)
          | bit(GoParser.RETURN)
          | bit(GoParser.SELECT)
          | bit(GoParser.SWITCH)
          | bit(GoParser.TYPE)
          | bit(GoParser.VAR);

  private final GoParser parser;
  private final Tokens tokens;
  private final Errors errors;

  Recovery(GoParser parser, Tokens tokens, Errors errors) {
    this.parser = parser;
    this.tokens = tokens;
    this.errors = errors;
  }

  /** Handles the absence of a token that the rule needs next. */
  void missing(ParserRuleContext rule, int token) {
    spoil(rule);
    switch (token) {
      case GoParser.SEMI -> missingSemicolon(rule);
      case GoParser.COMMA -> missingSeparator(rule, "comma");
      case GoParser.NAME -> missingName(rule);
      case GoParser.LBRACE -> missingOpeningBrace(rule);
      case GoParser.RPAREN, GoParser.RBRACK, GoParser.RBRACE -> missingCloser(rule, token);
      case GoParser.PACKAGE ->
          throw errors.fatal(next().pos(), "syntax error: package statement must be first");
      case GoParser.LITERAL -> missingImportPath();
      case Token.EOF -> errors.unexpected(next(), ", expected statement");
      default -> expected(token);
    }
  }

  private void missingSemicolon(ParserRuleContext rule) {
    switch (rule.getRuleIndex()) {
      case GoParser.RULE_sourceFile -> expected(GoParser.SEMI);
      case GoParser.RULE_header -> missingClause((HeaderContext) rule);
      case GoParser.RULE_declarations -> {
        if (next().getType() != Token.EOF) {
          fail(" after top level declaration", DECLARATION_STARTS);
        }
      }
      case GoParser.RULE_statementList, GoParser.RULE_replEntry -> {
        fail(" at end of statement", CLAUSE_BOUNDS | bit(GoParser.SEMI));
        skipIf(GoParser.SEMI);
      }
      default -> missingSeparator(rule, "semicolon or newline");
    }
  }

  private void missingClause(HeaderContext header) {
    if (header.semi == null) {
      expected(GoParser.LBRACE);
    } else if (header.second == null) {
      errors.unexpected(next(), ", expected for loop condition");
    } else {
      expected(GoParser.SEMI);
    }
  }

  void missingLabeledStatement(StatementContext statement) {
    errors.syntax(tokens.LT(-1).pos(), "missing statement after label");
    tokens.insert(GoParser.SEMI);
  }

  /** Gives up on the rest of a list. */
  private void missingSeparator(ParserRuleContext list, String separator) {
    String advice = "; possibly missing " + separator + " or ";
    String detail =
        switch (list.getRuleIndex()) {
          case GoParser.RULE_arguments -> " in argument list" + advice + ")";
          case GoParser.RULE_literalValue -> " in composite literal" + advice + "}";
          case GoParser.RULE_parameters -> " in parameter list" + advice + ")";
          case GoParser.RULE_typeParameters -> " in parameter list" + advice + "]";
          case GoParser.RULE_structType -> " in struct type" + advice + "}";
          case GoParser.RULE_interfaceType -> " in interface type" + advice + "}";
          case GoParser.RULE_typeArguments -> " in type argument list" + advice + "]";
          case GoParser.RULE_index -> ", expected comma, : or ]";
          default -> " in grouped declaration" + advice + ")";
        };
    fail(detail, CLOSERS);
    int closer = closerOf(list);
    if (next().getType() != closer) {
      tokens.insert(closer);
    }
  }

  private static int closerOf(ParserRuleContext list) {
    return switch (list.getRuleIndex()) {
      case GoParser.RULE_literalValue, GoParser.RULE_structType, GoParser.RULE_interfaceType ->
          GoParser.RBRACE;
      case GoParser.RULE_typeParameters, GoParser.RULE_typeArguments, GoParser.RULE_index ->
          GoParser.RBRACK;
      default -> GoParser.RPAREN;
    };
  }

  private void missingName(ParserRuleContext rule) {
    if (rule instanceof FuncDeclContext function) {
      fail(
          function.receiver == null ? ", expected name or (" : ", expected name",
          bit(GoParser.LBRACE) | bit(GoParser.SEMI));
    } else {
      expected(GoParser.NAME);
    }
  }

  private void missingImportPath() {
    errors.syntax(next().pos(), "missing import path");
    skipTo(bit(GoParser.SEMI) | bit(GoParser.RPAREN));
  }

  private void missingOpeningBrace(ParserRuleContext rule) {
    ParserRuleContext owner = rule.getParent();
    if (rule.getRuleIndex() == GoParser.RULE_caseBlock) {
      errors.syntax(next().pos(), "missing { after " + owner.start.getText() + " clause");
      skipTo(CLAUSE_BOUNDS);
    } else if (owner instanceof IfClauseContext || owner.start.getType() == GoParser.FOR) {
      fail(
          ", expected { after " + owner.start.getText() + " clause",
          bit(GoParser.NAME) | bit(GoParser.RBRACE));
    } else if (owner.getRuleIndex() == GoParser.RULE_ifStatement) {
      errors.syntax(next().pos(), "else must be followed by if or statement block");
      skipTo(bit(GoParser.NAME) | bit(GoParser.RBRACE));
      tokens.insert(GoParser.RBRACE);
    } else {
      expected(GoParser.LBRACE);
    }
  }

  /** A list also ends at a token that can start none of its items, so that is what went wrong. */
  private void missingCloser(ParserRuleContext rule, int closer) {
    String wanted =
        switch (rule.getRuleIndex()) {
          case GoParser.RULE_arguments, GoParser.RULE_literalValue -> "expression";
          case GoParser.RULE_structType -> "field name or embedded type";
          case GoParser.RULE_interfaceType -> "~ term or type";
          case GoParser.RULE_declaration -> "name";
          case GoParser.RULE_index -> ((IndexContext) rule).range == null ? "comma, : or ]" : null;
          case GoParser.RULE_parameters, GoParser.RULE_typeParameters, GoParser.RULE_importDecl ->
              spelling(closer);
          default -> null;
        };
    if (wanted == null || next().getType() == Token.EOF) {
      expected(closer);
      return;
    }
    if (rule.getRuleIndex() == GoParser.RULE_importDecl) {
      missingImportPath();
    }
    fail(", expected " + wanted, CLOSERS);
    skipIf(closer);
  }

  /** Handles a rule none of whose alternatives fits the next token. */
  @Override
  public void recover(Parser recognizer, RecognitionException cause) {
    ParserRuleContext rule = parser.getContext();
    spoil(rule);
    switch (rule.getRuleIndex()) {
      case GoParser.RULE_operand, GoParser.RULE_keyedElement ->
          fail(", expected expression", CLOSERS);
      case GoParser.RULE_index -> {
        fail(
            next().getType() == GoParser.RBRACK ? ", expected operand" : ", expected expression",
            CLOSERS);
        skipIf(GoParser.RBRACK);
      }
      case GoParser.RULE_suffix -> {
        boolean inAssertion = tokens.LA(-1) == GoParser.LPAREN;
        fail(
            inAssertion ? ", expected type" : ", expected name or (",
            bit(GoParser.SEMI) | bit(GoParser.RPAREN));
      }
      case GoParser.RULE_assignment -> {
        if (rule.start == next()) {
          fail(", expected := or = or comma", bit(GoParser.SEMI) | bit(GoParser.RBRACE));
        } else {
          fail(", expected expression", CLOSERS);
        }
      }
      case GoParser.RULE_declaration ->
          fail(", expected name", bit(GoParser.SEMI) | bit(GoParser.RPAREN));
      case GoParser.RULE_importDecl -> missingImportPath();
      case GoParser.RULE_typeArguments ->
          fail(", expected type argument list", bit(GoParser.SEMI) | CLOSERS);
      default -> missingType(rule.getParent());
    }
  }

  private void missingType(ParserRuleContext owner) {
    if (owner instanceof TypeSpecContext) {
      fail(" in type declaration", bit(GoParser.SEMI) | bit(GoParser.RPAREN));
    } else if (owner instanceof GoParser.TermContext term && term.tilde == null) {
      fail(", expected ~ term or type", LIST_PUNCTUATION | bit(GoParser.PIPE));
    } else if (owner.getRuleIndex() == GoParser.RULE_parameter) {
      errors.syntax(next().pos(), "... is missing type");
    } else if (tokens.LA(-1) == GoParser.CHAN || tokens.LA(-1) == GoParser.ARROW) {
      errors.syntax(next().pos(), "missing channel element type");
    } else {
      fail(", expected type", LIST_PUNCTUATION);
    }
  }

  /** Called before every decision. Skips what is out of place among declarations or cases. */
  @Override
  public void sync(Parser recognizer) {
    ParserRuleContext rule = parser.getContext();
    if (rule instanceof DeclarationsContext file) {
      requireDeclaration(file);
    } else if (rule instanceof GoParser.CaseBlockContext && !isOneOf(next(), CLAUSE_BOUNDS)) {
      spoil(rule);
      fail(", expected case or default or }", CLAUSE_BOUNDS | bit(GoParser.COLON));
      if (!isOneOf(next(), CLAUSE_BOUNDS)) {
        tokens.insert(GoParser.DEFAULT);
      }
    }
  }

  private void requireDeclaration(DeclarationsContext file) {
    GoToken stray = next();
    if (!isOneOf(stray, DECLARATION_STARTS)) {
      boolean isBody = stray.getType() == GoParser.LBRACE && endsWithBareSignature(file.items);
      errors.syntax(
          stray.pos(),
          isBody
              ? "unexpected semicolon or newline before {"
              : "non-declaration statement outside function body");
      skipTo(DECLARATION_STARTS);
    }
  }

  private static boolean endsWithBareSignature(List<TopDeclContext> declarations) {
    FuncDeclContext last =
        declarations.isEmpty() ? null : declarations.get(declarations.size() - 1).function;
    return last != null && last.body == null;
  }

  Errors.GiveUp tooDeep() {
    return errors.fatal(next().pos(), Syntax.TOO_DEEP);
  }

  @Override
  public Token recoverInline(Parser recognizer) {
    throw new InputMismatchException(parser);
  }

  @Override
  public void reset(Parser recognizer) {}

  @Override
  public boolean inErrorRecoveryMode(Parser recognizer) {
    return false;
  }

  @Override
  public void reportMatch(Parser recognizer) {}

  @Override
  public void reportError(Parser recognizer, RecognitionException cause) {}

  private void spoil(ParserRuleContext rule) {
    RecognitionException mark = new InputMismatchException(parser);
    rule.exception = mark;
    for (ParserRuleContext outer = rule.getParent();
        outer != null && outer.exception == null;
        outer = outer.getParent()) {
      outer.exception = mark;
    }
  }

  private GoToken next() {
    return tokens.peek(0);
  }

  /** Reports the next token and drops it, taking it for a slip of the one that was wanted. */
  private void expected(int token) {
    errors.unexpected(next(), ", expected " + spelling(token));
    tokens.consume();
  }

  private void fail(String detail, long resumeAt) {
    errors.unexpected(next(), detail);
    skipTo(resumeAt);
  }

  /** Skips to one of the given tokens or, within a function, to the keyword of a statement. */
  private void skipTo(long resumeAt) {
    long stops = isInFunction() ? resumeAt | STATEMENT_KEYWORDS : resumeAt;
    while (!isOneOf(next(), stops)) {
      tokens.consume();
    }
  }

  private void skipIf(int token) {
    if (next().getType() == token) {
      tokens.consume();
    }
  }

  private boolean isInFunction() {
    ParserRuleContext rule = parser.getContext();
    while (rule != null && rule.getRuleIndex() != GoParser.RULE_block) {
      rule = rule.getParent();
    }
    return rule != null;
  }

  /** EOF counts as a member of every set. */
  private static boolean isOneOf(GoToken token, long set) {
    return token.getType() == Token.EOF || (set & bit(token.getType())) != 0;
  }

  private static long bit(int token) {
    return 1L << token;
  }

  private static String spelling(int token) {
    return switch (token) {
      case GoParser.NAME -> "name";
      case GoParser.SEMI -> "semicolon or newline";
      case GoParser.LPAREN -> "(";
      case GoParser.RPAREN -> ")";
      case GoParser.LBRACK -> "[";
      case GoParser.RBRACK -> "]";
      case GoParser.LBRACE -> "{";
      case GoParser.RBRACE -> "}";
      case GoParser.COLON -> ":";
      case GoParser.CHAN -> "keyword chan";
      default -> GoParser.VOCABULARY.getSymbolicName(token);
    };
  }
}
