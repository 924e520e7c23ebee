package dev.gmpgo.engine.load;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Patterns for one name, in the syntax of Go's {@code path.Match}. Java's globs have another. */
final class Glob {
  private final int[] text;
  private final StringBuilder regex = new StringBuilder();
  private int at;

  private Glob(String pattern) {
    text = pattern.codePoints().toArray();
  }

  /** Null if the pattern is malformed. */
  static @Nullable Pattern compile(String pattern) {
    Glob glob = new Glob(pattern);
    return glob.translate() ? Pattern.compile(glob.regex.toString(), Pattern.DOTALL) : null;
  }

  private boolean translate() {
    while (at < text.length) {
      if (take('*')) {
        // Each star but the last keeps its shortest match, so that no name takes exponential time.
        regex.append("(?>.*?");
        if (!untilStar()) {
          return false;
        }
        regex.append(at == text.length ? "\\z)" : ")");
      } else if (!untilStar()) {
        return false;
      }
    }
    return true;
  }

  private boolean untilStar() {
    while (at < text.length && text[at] != '*') {
      if (take('?')) {
        regex.append('.');
      } else if (take('[')) {
        if (!characterClass()) {
          return false;
        }
      } else {
        int literal = literal();
        if (literal < 0) {
          return false;
        }
        regex.append(escaped(literal));
      }
    }
    return true;
  }

  private boolean characterClass() {
    regex.append(take('^') ? "(?!" : "(?=").append("(?!)");
    do {
      int low = classMember();
      int high = take('-') ? classMember() : low;
      if (low < 0 || high < 0) {
        return false;
      }
      regex.append(low > high ? "" : "|[" + escaped(low) + "-" + escaped(high) + "]");
    } while (!take(']'));
    regex.append(").");
    return true;
  }

  private int classMember() {
    return at < text.length && (text[at] == '-' || text[at] == ']') ? -1 : literal();
  }

  /** -1 at the end of the pattern. */
  private int literal() {
    take('\\');
    return at < text.length ? text[at++] : -1;
  }

  private boolean take(char wanted) {
    boolean found = at < text.length && text[at] == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private static String escaped(int character) {
    return "\\x{" + Integer.toHexString(character) + "}";
  }
}
