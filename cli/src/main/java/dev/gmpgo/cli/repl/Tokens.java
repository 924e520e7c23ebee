package dev.gmpgo.cli.repl;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Reads text that is still being typed, and so need not be Go, for its colours and its brackets.
 */
final class Tokens {
  static final List<String> KEYWORDS =
      List.of(
          ("break case chan const continue default defer else fallthrough for func go goto if"
                  + " import interface map package range return select struct switch type var")
              .split(" ", -1));

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//.*|/\\*(?s:.*?)(?:\\*/|\\z))"
              + "|(?<text>`[^`]*`?|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]++|\\\\.)*+'?)"
              + "|(?<number>\\d[\\w.]*)"
              + "|[\\p{L}_][\\p{L}\\p{N}_]*|[(\\[{}\\])]");

  private Tokens() {}

  static AttributedString coloured(String text) {
    AttributedStringBuilder out = new AttributedStringBuilder();
    int at = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); at = token.end()) {
      out.append(text, at, token.start()).styled(styleOf(token), token.group());
    }
    return out.append(text, at, text.length()).toAttributedString();
  }

  private static AttributedStyle styleOf(Matcher token) {
    AttributedStyle plain = AttributedStyle.DEFAULT;
    if (token.group("comment") != null) {
      return plain.faint();
    } else if (token.group("text") != null) {
      return plain.foreground(AttributedStyle.GREEN);
    } else if (token.group("number") != null) {
      return plain.foreground(AttributedStyle.CYAN);
    }
    return KEYWORDS.contains(token.group()) ? plain.foreground(AttributedStyle.MAGENTA) : plain;
  }

  /** How far to indent the next line: by the open brackets, but never inside a raw string. */
  static int depth(String text) {
    int depth = 0;
    for (MatchResult token : TOKEN.matcher(text).results().toList()) {
      String word = token.group();
      if (word.startsWith("`") && (word.length() == 1 || !word.endsWith("`"))) {
        return 0;
      }
      depth += "([{".contains(word) ? 1 : ")]}".contains(word) ? -1 : 0;
    }
    return Math.max(depth, 0);
  }
}
