package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.SourceFile;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the places that a syntax tree does not keep, in a file that is known to parse. Each method
 * is given the offset at which a token starts.
 */
public final class Punctuation {
  private final List<GoToken> tokens;
  private final int[] starts;

  public Punctuation(SourceFile source) {
    tokens = new Scanner(source, new Errors(source)).scan();
    starts = tokens.stream().mapToInt(GoToken::pos).toArray();
  }

  /** The end of a statement that has no semicolon outside its brackets. */
  public int endOfStatement(int start) {
    return tokens.get(next(GoParser.SEMI, start) - 1).end();
  }

  /** The start of the token after such a statement and its semicolon. */
  public int afterStatement(int start) {
    return starts[next(GoParser.SEMI, start) + 1];
  }

  /** The end of the colon of the clause that begins at {@code keyword}. */
  public int endOfColon(int keyword) {
    return tokens.get(next(GoParser.COLON, keyword)).end();
  }

  public int startOfPrevious(int pos) {
    return starts[indexOf(pos) - 1];
  }

  public int endOfPrevious(int pos) {
    return tokens.get(indexOf(pos) - 1).end();
  }

  /** The first token of the type that no later bracket holds, or else the bracket that closes. */
  private int next(int wanted, int from) {
    int depth = 0;
    for (int at = indexOf(from); ; at++) {
      int type = tokens.get(at).getType();
      if (type == GoParser.LPAREN || type == GoParser.LBRACK || type == GoParser.LBRACE) {
        depth++;
      } else if (type == GoParser.RPAREN || type == GoParser.RBRACK || type == GoParser.RBRACE) {
        depth--;
      }
      if (depth < 0 || (depth == 0 && type == wanted)) {
        return at;
      }
    }
  }

  private int indexOf(int pos) {
    return Arrays.binarySearch(starts, pos);
  }
}
