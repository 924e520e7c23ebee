package dev.gmpgo.grammar;

import java.util.List;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * The parser's input: the scanner's tokens, in front of which the parser may put one of its own.
 */
final class Tokens extends CommonTokenStream {
  /** Ends with EOF. */
  private final List<GoToken> scanned;

  private int next;
  private @Nullable GoToken inserted;

  Tokens(List<GoToken> scanned) {
    super(new ListTokenSource(scanned));
    this.scanned = scanned;
  }

  /** A scanned token, counting from zero for the next one; past the end, EOF. */
  GoToken peek(int ahead) {
    return scanned.get(Math.min(next + ahead, scanned.size() - 1));
  }

  /** Makes a zero-width token the next one. */
  void insert(int type) {
    int pos = peek(0).pos();
    inserted = GoToken.of(type, pos, pos, "");
  }

  /** The scanned token that follows another. For messages only: it searches. */
  GoToken after(Token token) {
    return scanned.get(Math.min(scanned.indexOf(token) + 1, scanned.size() - 1));
  }

  /** A one-token parser asks only for the next token (1) and the last one (-1). */
  @Override
  public GoToken LT(int k) {
    if (k < 0) {
      return scanned.get(Math.max(next - 1, 0));
    }
    return inserted != null ? inserted : scanned.get(next);
  }

  @Override
  public int LA(int k) {
    return LT(k).getType();
  }

  @Override
  public void consume() {
    if (inserted != null) {
      inserted = null;
    } else if (next < scanned.size() - 1) {
      next++;
    }
  }

  @Override
  public int index() {
    return next;
  }
}
