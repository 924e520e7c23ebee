package dev.gmpgo.inspect.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a source line calls the channel, lock or WaitGroup that it uses. Where the line leaves
 * any doubt there is no name, which is better than a wrong one.
 */
final class Naming {
  /** Longer lines are generated, and the patterns would be slow on them. */
  private static final int MOST_CHARS = 300;

  private static final String STEP = "[\\p{L}_][\\p{L}\\d_]*+(?:\\[[^\\[\\],]*]|\\([^(),]*\\))*";
  private static final String OPERAND = "(?<![\\p{L}\\d_.])(" + STEP + "(?:\\." + STEP + ")*?)";
  private static final String WHOLE = OPERAND + "(?![.(\\[])";
  private static final String KEYWORD = "(?:case|return|if|for|switch|range|defer|go|else)";

  private static final Pattern NOT_CODE =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*\"|`[^`]*`|//.*|<-\\s*chan\\b|\\bchan\\s*<-");
  private static final Pattern MAKE = Pattern.compile("\\bmake\\(");
  private static final Pattern MADE =
      Pattern.compile(
          "(?:(?:^|[{;])\\s*+(?:(?:var|if|for|switch)\\s+)?([^=:;{}()]+?)\\s*:?=|(\\w+):)\\s*make\\(");
  static final String SENT = "(?!" + KEYWORD + "\\b)" + OPERAND + "\\s*<-";
  static final String RECEIVED =
      "(?:(?:^|[^\\w\\s)\\]]|\\b" + KEYWORD + ")\\s*<-|\\brange\\b)\\s*" + WHOLE;
  static final String LOCKED = OPERAND + "\\.R?Lock\\(";
  static final String CLOSED = "\\bclose\\(" + OPERAND + "\\)";

  private Naming() {}

  /** The pattern of a call of this method. */
  static String calling(String method) {
    return OPERAND + Pattern.quote("." + method + "(");
  }

  /** The operand of a use that is one of this class's patterns. */
  static @Nullable String operand(String use, String line) {
    String name = null;
    for (Matcher found = Pattern.compile(use).matcher(code(line)); found.find(); ) {
      if (name != null && !name.equals(found.group(1))) {
        return null;
      }
      name = found.group(1);
    }
    return name;
  }

  /**
   * The variables or fields that a line's makes go to, in order; none unless that is all of them.
   */
  static List<String> made(String line) {
    String code = code(line);
    List<String> names = new ArrayList<>();
    for (Matcher found = MADE.matcher(code); found.find(); ) {
      for (String name : found.group(found.group(1) == null ? 2 : 1).split(",", -1)) {
        names.add(name.strip().split("\\s", 2)[0]);
      }
    }
    return names.size() == MAKE.matcher(code).results().count() ? names : List.of();
  }

  private static String code(String line) {
    return line.length() > MOST_CHARS ? "" : NOT_CODE.matcher(line).replaceAll("…");
  }
}
