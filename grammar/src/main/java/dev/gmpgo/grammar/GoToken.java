package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Expr.LiteralKind;
import dev.gmpgo.grammar.tree.Operator;
import java.util.Objects;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** A token, placed by byte offsets. A semicolon's text says where it came from. */
final class GoToken extends CommonToken {
  static final String WRITTEN_SEMICOLON = "semicolon";

  private static final long serialVersionUID = 1;

  private final @Nullable Operator operator;
  private final @Nullable LiteralKind literalKind;

  private GoToken(
      int type,
      int start,
      int end,
      String text,
      @Nullable Operator operator,
      @Nullable LiteralKind literalKind) {
    super(type, text);
    this.start = start;
    this.stop = end - 1;
    this.operator = operator;
    this.literalKind = literalKind;
  }

  static GoToken of(int type, int start, int end, String text) {
    return new GoToken(type, start, end, text, null, null);
  }

  static GoToken ofOperator(int type, int start, String text, Operator operator) {
    return new GoToken(type, start, start + text.length(), text, operator, null);
  }

  static GoToken ofLiteral(int start, int end, String text, LiteralKind kind) {
    return new GoToken(GoParser.LITERAL, start, end, text, null, kind);
  }

  int pos() {
    return start;
  }

  int end() {
    return stop + 1;
  }

  // The generated parser knows tokens only by their interface, so what reads its labels is static.

  static Operator operator(Token token) {
    return Objects.requireNonNull(((GoToken) token).operator);
  }

  static LiteralKind literalKind(Token token) {
    return Objects.requireNonNull(((GoToken) token).literalKind);
  }

  /** The token as an error message names it. */
  static String describe(Token token) {
    int type = token.getType();
    String text = token.getText();
    if (type >= GoParser.BREAK && type <= GoParser.VAR) {
      return "keyword " + text;
    }
    return switch (type) {
      case GoParser.NAME -> "name " + text;
      case GoParser.LITERAL -> "literal " + text;
      case GoParser.COMMA -> "comma";
      default -> text;
    };
  }
}
