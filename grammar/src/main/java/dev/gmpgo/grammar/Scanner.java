package dev.gmpgo.grammar;

import static dev.gmpgo.grammar.Characters.END;

import dev.gmpgo.grammar.tree.GoFile.Directive;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Cuts source text into tokens, inserting the semicolons that line ends stand for. */
final class Scanner {
  private final Characters in;
  private final Errors errors;
  private final LiteralScanner literals;
  private final List<GoToken> tokens = new ArrayList<>();
  private final List<Directive> directives = new ArrayList<>();

  /** Whether a line end here would end a statement. */
  private boolean mayEndStatement;

  private boolean lineHasToken;

  Scanner(SourceFile source, Errors errors) {
    this.in = new Characters(source, errors);
    this.errors = errors;
    this.literals = new LiteralScanner(in, errors);
  }

  /** Returns all the tokens, EOF last. */
  List<GoToken> scan() {
    if (in.peekRune() == Characters.BYTE_ORDER_MARK) {
      in.skipRune();
    }
    if (in.peek() == '#' && in.peek(1) == '!') {
      in.skipTo('\n');
    }
    for (int c = in.peek(); c != END; c = in.peek()) {
      if (c == ' ' || c == '\t' || c == '\r') {
        in.pos++;
      } else {
        next(c);
      }
    }
    endLine(in.pos, "EOF");
    tokens.add(GoToken.of(GoToken.EOF, in.pos, in.pos, "EOF"));
    return tokens;
  }

  List<Directive> directives() {
    return directives;
  }

  private void next(int c) {
    switch (c) {
      case '\n' -> endLine(in.pos++, "newline");
      case '(' -> punctuation(GoParser.LPAREN, "(");
      case ')' -> punctuation(GoParser.RPAREN, ")");
      case '[' -> punctuation(GoParser.LBRACK, "[");
      case ']' -> punctuation(GoParser.RBRACK, "]");
      case '{' -> punctuation(GoParser.LBRACE, "{");
      case '}' -> punctuation(GoParser.RBRACE, "}");
      case ',' -> punctuation(GoParser.COMMA, ",");
      case ';' -> add(GoToken.of(GoParser.SEMI, in.pos, in.pos + 1, GoToken.WRITTEN_SEMICOLON));
      case '"', '`', '\'', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> add(literals.scan());
      case '.' -> dot();
      case '/' -> slash();
      case ':', '=', '!', '~', '+', '-', '*', '%', '^', '&', '|', '<', '>' ->
          add(operator(c, in.peek(1)));
      default -> word();
    }
  }

  private void add(GoToken token) {
    tokens.add(token);
    in.pos = token.end();
    lineHasToken = true;
    mayEndStatement =
        switch (token.getType()) {
          case GoParser.NAME,
              GoParser.LITERAL,
              GoParser.BREAK,
              GoParser.CONTINUE,
              GoParser.FALLTHROUGH,
              GoParser.RETURN,
              GoParser.INC_DEC,
              GoParser.RPAREN,
              GoParser.RBRACK,
              GoParser.RBRACE ->
              true;
          default -> false;
        };
  }

  private void endLine(int pos, String cause) {
    if (mayEndStatement) {
      tokens.add(GoToken.of(GoParser.SEMI, pos, pos, cause));
    }
    mayEndStatement = false;
    lineHasToken = false;
  }

  private void punctuation(int type, String text) {
    add(fixed(type, text));
  }

  private GoToken fixed(int type, String text) {
    return GoToken.of(type, in.pos, in.pos + text.length(), text);
  }

  private void dot() {
    if (in.peek(1) >= '0' && in.peek(1) <= '9') {
      add(literals.scan());
    } else if (in.peek(1) == '.' && in.peek(2) == '.') {
      punctuation(GoParser.ELLIPSIS, "...");
    } else {
      punctuation(GoParser.DOT, ".");
    }
  }

  private void slash() {
    if (in.peek(1) == '/') {
      lineComment();
    } else if (in.peek(1) == '*') {
      generalComment();
    } else {
      add(arithmetic(GoParser.INFIX, Operator.DIV));
    }
  }

  private void lineComment() {
    int start = in.pos;
    boolean mayBeDirective = !lineHasToken && in.peek(2) == 'g';
    in.skipTo('\n');
    if (mayBeDirective) {
      String text = in.textFrom(start + 2).stripTrailing();
      if (text.startsWith("go:") || text.startsWith("gmpgo:")) {
        directives.add(new Directive(start, text));
      }
    }
  }

  private void generalComment() {
    int start = in.pos;
    for (in.pos += 2; in.peek() != '*' || in.peek(1) != '/'; in.pos++) {
      if (in.peek() == END) {
        errors.unterminated(start, "comment not terminated");
        return;
      }
      if (in.peek() == '\n') {
        endLine(start, "newline");
      }
    }
    in.pos += 2;
  }

  private GoToken operator(int first, int second) {
    return switch (first) {
      case ':' -> second == '=' ? fixed(GoParser.DEFINE, ":=") : fixed(GoParser.COLON, ":");
      case '=' -> second == '=' ? infix(Operator.EQL) : fixed(GoParser.ASSIGN, "=");
      case '!' -> second == '=' ? infix(Operator.NEQ) : plain(GoParser.NOT, Operator.NOT);
      case '~' -> plain(GoParser.TILDE, Operator.TILDE);
      case '+' -> sign(Operator.ADD, second == '+');
      case '-' -> sign(Operator.SUB, second == '-');
      case '*' -> arithmetic(GoParser.STAR, Operator.MUL);
      case '%' -> arithmetic(GoParser.INFIX, Operator.REM);
      case '^' -> arithmetic(GoParser.PREFIX_OR_INFIX, Operator.XOR);
      case '|' -> second == '|' ? infix(Operator.OR_OR) : arithmetic(GoParser.PIPE, Operator.OR);
      case '&' ->
          switch (second) {
            case '&' -> infix(Operator.AND_AND);
            case '^' -> arithmetic(GoParser.INFIX, Operator.AND_NOT);
            default -> arithmetic(GoParser.PREFIX_OR_INFIX, Operator.AND);
          };
      case '<' ->
          switch (second) {
            case '-' -> plain(GoParser.ARROW, Operator.RECEIVE);
            case '<' -> arithmetic(GoParser.INFIX, Operator.SHL);
            default -> infix(second == '=' ? Operator.LEQ : Operator.LSS);
          };
      default ->
          second == '>'
              ? arithmetic(GoParser.INFIX, Operator.SHR)
              : infix(second == '=' ? Operator.GEQ : Operator.GTR);
    };
  }

  private GoToken plain(int type, Operator op) {
    return GoToken.ofOperator(type, in.pos, op.symbol(), op);
  }

  private GoToken infix(Operator op) {
    return plain(GoParser.INFIX, op);
  }

  private GoToken sign(Operator op, boolean doubled) {
    return doubled
        ? GoToken.ofOperator(GoParser.INC_DEC, in.pos, op.symbol().repeat(2), op)
        : arithmetic(GoParser.PREFIX_OR_INFIX, op);
  }

  /** An operator that becomes an assignment if an equals sign follows it. */
  private GoToken arithmetic(int type, Operator op) {
    return in.peek(op.symbol().length()) == '='
        ? GoToken.ofOperator(GoParser.ASSIGN_OP, in.pos, op.symbol().concat("="), op)
        : plain(type, op);
  }

  /** Scans a name or keyword, in which any character outside ASCII counts or is an error. */
  private void word() {
    int start = in.pos;
    for (in.skipWord(); in.peek() >= 0x80; in.skipWord()) {
      int rune = in.peekRune();
      if (Character.isDigit(rune)) {
        if (in.pos == start) {
          errors.plain(in.pos, "identifier cannot begin with digit " + Characters.describe(rune));
        }
      } else if (!Character.isLetter(rune) && rune != Characters.BYTE_ORDER_MARK) {
        errors.plain(in.pos, "invalid character " + Characters.describe(rune) + " in identifier");
      }
      in.skipRune();
    }
    if (in.pos == start) {
      errors.plain(start, "invalid character " + Characters.describe(in.peek()));
      in.pos++;
      return;
    }
    String text = in.textFrom(start);
    add(GoToken.of(wordType(text), start, in.pos, text));
  }

  private static int wordType(String word) {
    return switch (word) {
      case "break" -> GoParser.BREAK;
      case "case" -> GoParser.CASE;
      case "chan" -> GoParser.CHAN;
      case "const" -> GoParser.CONST;
      case "continue" -> GoParser.CONTINUE;
      case "default" -> GoParser.DEFAULT;
      case "defer" -> GoParser.DEFER;
      case "else" -> GoParser.ELSE;
      case "fallthrough" -> GoParser.FALLTHROUGH;
      case "for" -> GoParser.FOR;
      case "func" -> GoParser.FUNC;
      case "go" -> GoParser.GO;
      case "goto" -> GoParser.GOTO;
      case "if" -> GoParser.IF;
      case "import" -> GoParser.IMPORT;
      case "interface" -> GoParser.INTERFACE;
      case "map" -> GoParser.MAP;
      case "package" -> GoParser.PACKAGE;
      case "range" -> GoParser.RANGE;
      case "return" -> GoParser.RETURN;
      case "select" -> GoParser.SELECT;
      case "struct" -> GoParser.STRUCT;
      case "switch" -> GoParser.SWITCH;
      case "type" -> GoParser.TYPE;
      case "var" -> GoParser.VAR;
      default -> GoParser.NAME;
    };
  }
}
