package dev.gmpgo.grammar.tree;

import java.text.ParseException;
import java.util.Set;

/**
 * What a {@code //go:build} line says of a file.
 *
 * @param holds whether the given tags satisfy it
 * @param leastGo N of the oldest Go 1.N that can satisfy it under any tags; -1 if it names none
 */
public record BuildExpression(boolean holds, int leastGo) {
  private static final String KEYWORD = "go:build";

  /** Bounds the parser's recursion. */
  private static final int MAX_LENGTH = 4000;

  /** Whether a comment, without its slashes, is a {@code //go:build} line. */
  public static boolean isDirective(String comment) {
    return comment.startsWith(KEYWORD)
        && (comment.length() == KEYWORD.length()
            || Character.isWhitespace(comment.charAt(KEYWORD.length())));
  }

  /** Evaluates a comment for which {@link #isDirective} holds. */
  public static BuildExpression of(String comment, Set<String> tags) throws ParseException {
    if (comment.length() > MAX_LENGTH) {
      throw new ParseException("build expression too large", 0);
    }
    Parser parser = new Parser(comment, tags);
    BuildExpression whole = parser.or(false);
    String rest = comment.substring(parser.at).strip();
    if (!rest.isEmpty()) {
      throw new ParseException("unexpected token " + rest, parser.at);
    }
    return whole;
  }

  private static boolean isTagCharacter(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.';
  }

  private BuildExpression join(BuildExpression other, boolean needsBoth) {
    return needsBoth
        ? new BuildExpression(holds && other.holds, Math.max(leastGo, other.leastGo))
        : new BuildExpression(holds || other.holds, Math.min(leastGo, other.leastGo));
  }

  /** Pushes each negation down to the tags, since only a tag that must hold implies a version. */
  private static final class Parser {
    private final String text;
    private final Set<String> tags;
    private int at = KEYWORD.length();

    Parser(String text, Set<String> tags) {
      this.text = text;
      this.tags = tags;
    }

    BuildExpression or(boolean negated) throws ParseException {
      BuildExpression left = and(negated);
      while (take("||")) {
        left = left.join(and(negated), negated);
      }
      return left;
    }

    private BuildExpression and(boolean negated) throws ParseException {
      BuildExpression left = operand(negated != take("!"));
      while (take("&&")) {
        left = left.join(operand(negated != take("!")), !negated);
      }
      return left;
    }

    private BuildExpression operand(boolean negated) throws ParseException {
      if (take("!")) {
        throw new ParseException("double negation not allowed", at);
      }
      if (take("(")) {
        BuildExpression inner = or(negated);
        if (!take(")")) {
          throw new ParseException("missing close paren", at);
        }
        return inner;
      }
      int start = at;
      while (at < text.length() && isTagCharacter(text.charAt(at))) {
        at++;
      }
      if (at == start) {
        String found = at == text.length() ? "end of expression" : "token " + text.charAt(at);
        throw new ParseException("unexpected " + found, at);
      }
      String tag = text.substring(start, at);
      return new BuildExpression(tags.contains(tag) != negated, negated ? -1 : release(tag));
    }

    private static int release(String tag) {
      try {
        return tag.startsWith("go1.") ? Integer.parseInt(tag.substring("go1.".length())) : -1;
      } catch (NumberFormatException e) {
        return -1;
      }
    }

    private boolean take(String token) {
      while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
      boolean found = text.startsWith(token, at);
      if (found) {
        at += token.length();
      }
      return found;
    }
  }
}
