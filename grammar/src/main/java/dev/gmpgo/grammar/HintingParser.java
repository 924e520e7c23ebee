package dev.gmpgo.grammar;

import dev.gmpgo.grammar.GoParser.AssignmentContext;
import dev.gmpgo.grammar.GoParser.ExpressionContext;
import dev.gmpgo.grammar.GoParser.ExpressionListContext;
import dev.gmpgo.grammar.GoParser.HeaderContext;
import dev.gmpgo.grammar.GoParser.OperandContext;
import dev.gmpgo.grammar.GoParser.SimpleStatementContext;
import dev.gmpgo.grammar.GoParser.StatementContext;
import dev.gmpgo.grammar.GoParser.SuffixContext;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** The base of the generated parser: answers the grammar's questions that one token cannot. */
abstract class HintingParser extends Parser {
  private final Tokens tokens;

  /** How many rules that count as a level of nesting are open. */
  private int depth;

  HintingParser(TokenStream input) {
    super(input);
    tokens = (Tokens) input;
    setBuildParseTree(false); // The builders read the grammar's labels only.
  }

  /** Puts a hint in front of the input if it holds. */
  final void hint(int type, boolean holds) {
    if (holds) {
      tokens.insert(type);
    }
  }

  /** Supplies the separator that Go lets a list omit before its closing bracket. */
  final void imply(int separator, int closer) {
    hint(separator, at(closer));
  }

  final void presentUnless(int follower) {
    hint(GoParser.PRESENT, !at(follower));
  }

  final void presentUnless(int follower, int otherFollower) {
    hint(GoParser.PRESENT, !at(follower) && !at(otherFollower));
  }

  final void checkLabel(StatementContext statement) {
    if (statement.labeled == null && !at(GoParser.SEMI) && !at(GoParser.RBRACE)) {
      ((Recovery) _errHandler).missingLabeledStatement(statement);
    }
  }

  final boolean at(int type) {
    return peek(0) == type;
  }

  final boolean atType() {
    return startsType(peek(0));
  }

  final boolean atLabel() {
    return at(GoParser.NAME) && peek(1) == GoParser.COLON;
  }

  final boolean atElseIf() {
    return at(GoParser.ELSE) && peek(1) == GoParser.IF;
  }

  static boolean isLoop(HeaderContext header) {
    return header.getParent().start.getType() == GoParser.FOR;
  }

  final boolean atRange(HeaderContext header) {
    return at(GoParser.RANGE) && isLoop(header);
  }

  final boolean atRange(AssignmentContext assignment) {
    return assignment.parent.parent instanceof HeaderContext header
        && header.semi == null
        && atRange(header);
  }

  final boolean atFirstClause(HeaderContext header) {
    return header.range == null && !at(GoParser.SEMI) && !at(GoParser.LBRACE);
  }

  final boolean atMoreClauses(HeaderContext header) {
    AssignmentContext assignment = header.first == null ? null : header.first.assign;
    return header.range == null
        && (assignment == null || assignment.range == null)
        && !at(GoParser.LBRACE);
  }

  final boolean atSecondClause(HeaderContext header) {
    return !at(GoParser.LBRACE) && !(at(GoParser.SEMI) && isLoop(header));
  }

  /** Tells a function or method declaration from a function literal. */
  final boolean atFuncDecl() {
    if (!at(GoParser.FUNC) || peek(1) != GoParser.LPAREN) {
      return at(GoParser.FUNC);
    }
    int name = afterBrackets(1);
    return peek(name) == GoParser.NAME && peek(name + 1) == GoParser.LPAREN;
  }

  final boolean atMethodName() {
    return at(GoParser.NAME)
        && peek(peek(1) == GoParser.LBRACK ? afterBrackets(1) : 1) == GoParser.LPAREN;
  }

  /** Tells the name of a struct field from an embedded type. */
  final boolean atFieldName() {
    return at(GoParser.NAME)
        && switch (peek(1)) {
          case GoParser.DOT, GoParser.LITERAL, GoParser.SEMI, GoParser.RBRACE -> false;
          case GoParser.LBRACK -> isArrayOrSlice(1);
          default -> true;
        };
  }

  /** Tells a name with its type from a type alone. */
  final boolean atParameterName() {
    return at(GoParser.NAME)
        && switch (peek(1)) {
          case GoParser.ELLIPSIS, GoParser.TILDE -> true;
          case GoParser.LBRACK -> isArrayOrSlice(1);
          default -> startsType(peek(1));
        };
  }

  /** After a name, tells {@code [n]T} and {@code []T} from the type arguments {@code [n]}. */
  private boolean isArrayOrSlice(int open) {
    return peek(open + 1) == GoParser.RBRACK || startsType(peek(afterBrackets(open)));
  }

  /** After the name of a type being declared, tells type parameters from an array's length. */
  final boolean atTypeParameters() {
    if (!at(GoParser.LBRACK) || peek(1) != GoParser.NAME) {
      return false;
    }
    return switch (peek(2)) {
      case GoParser.STAR, GoParser.LPAREN -> cannotBeLength();
      case GoParser.COMMA, GoParser.TILDE -> true;
      default -> startsType(peek(2));
    };
  }

  /**
   * The specification reads {@code [P *C]} and {@code [P (C)]} as expressions, unless a comma
   * follows or an operand can only be a type.
   */
  private boolean cannotBeLength() {
    int close = afterBrackets(0) - 1;
    for (int i = 2; i < close; i = afterBrackets(i)) {
      if (peek(i) == GoParser.COMMA) {
        return true;
      }
    }
    boolean hasTypeOperand = false;
    for (int i = 2; i < close; ) {
      int type = peek(i);
      boolean afterOperand =
          i > 2 && (peek(i - 1) == GoParser.NAME || peek(i - 1) == GoParser.RPAREN);
      if (type == GoParser.LBRACE
          && peek(i - 1) != GoParser.STRUCT
          && peek(i - 1) != GoParser.INTERFACE) {
        return false; // A composite literal, as in [len([2]int{})].
      }
      if (type == GoParser.LBRACE
          || (afterOperand && (type == GoParser.LPAREN || type == GoParser.LBRACK))) {
        i = afterBrackets(i);
      } else {
        hasTypeOperand |= type == GoParser.TILDE || startsTypeLiteral(type);
        i++;
      }
    }
    return hasTypeOperand;
  }

  /** Whether a brace follows that makes a composite literal of what the operand has so far. */
  final boolean atElementsOf(OperandContext operand) {
    return at(GoParser.LBRACE) && mayBeLiteralType(operand, isInHeader(operand));
  }

  /** In the header of a statement, a brace after a type's name opens the block instead. */
  private static boolean mayBeLiteralType(OperandContext operand, boolean inHeader) {
    if (!operand.suffixes.isEmpty()) {
      SuffixContext last = operand.suffixes.get(operand.suffixes.size() - 1);
      return !inHeader
          && (last.name != null || (last.subscript != null && last.subscript.range == null));
    }
    if (operand.inner != null) {
      ExpressionContext inner = operand.inner;
      return inner.ops.isEmpty()
          && inner.first.prefixes.isEmpty()
          && mayBeLiteralType(inner.first, inHeader);
    }
    if (operand.literal != null) {
      int keyword = operand.literal.start.getType();
      return keyword != GoParser.CHAN && keyword != GoParser.INTERFACE;
    }
    return !inHeader && operand.atom != null && operand.atom.getType() == GoParser.NAME;
  }

  private static boolean isInHeader(OperandContext operand) {
    RuleContext outer = operand.parent;
    while (outer instanceof ExpressionContext
        || outer instanceof ExpressionListContext
        || outer instanceof AssignmentContext
        || outer instanceof SimpleStatementContext) {
      outer = outer.parent;
    }
    return outer instanceof HeaderContext;
  }

  private int peek(int ahead) {
    return tokens.peek(ahead).getType();
  }

  /** Steps over one token or, if it opens a bracket, over everything up to its partner. */
  private int afterBrackets(int ahead) {
    int open = 0;
    int i = ahead;
    do {
      switch (peek(i++)) {
        case GoParser.LPAREN, GoParser.LBRACK, GoParser.LBRACE -> open++;
        case GoParser.RPAREN, GoParser.RBRACK, GoParser.RBRACE -> open--;
        case Token.EOF -> open = 0;
        default -> {}
      }
    } while (open > 0);
    return i;
  }

  private static boolean startsType(int type) {
    return type == GoParser.NAME
        || type == GoParser.STAR
        || type == GoParser.LPAREN
        || type == GoParser.ARROW
        || startsTypeLiteral(type);
  }

  private static boolean startsTypeLiteral(int type) {
    return switch (type) {
      case GoParser.LBRACK,
          GoParser.MAP,
          GoParser.CHAN,
          GoParser.STRUCT,
          GoParser.INTERFACE,
          GoParser.FUNC ->
          true;
      default -> false;
    };
  }

  @Override
  public final Token match(int type) {
    GoToken token = tokens.LT(1);
    if (token.getType() == type) {
      tokens.consume();
    } else {
      ((Recovery) _errHandler).missing(_ctx, type);
    }
    return token;
  }

  @Override
  public final void enterRule(ParserRuleContext context, int state, int rule) {
    super.enterRule(context, state, rule);
    if (nests(rule) && ++depth > Syntax.MAX_NESTING) {
      throw ((Recovery) _errHandler).tooDeep();
    }
  }

  @Override
  public final void exitRule() {
    if (nests(_ctx.getRuleIndex())) {
      depth--;
    }
    super.exitRule();
  }

  /** Every cycle in the grammar passes through one of these rules. */
  private static boolean nests(int rule) {
    return rule == GoParser.RULE_operand
        || rule == GoParser.RULE_type
        || rule == GoParser.RULE_statement
        || rule == GoParser.RULE_literalValue;
  }
}
