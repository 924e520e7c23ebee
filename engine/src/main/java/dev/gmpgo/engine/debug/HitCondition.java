package dev.gmpgo.engine.debug;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which hits of a breakpoint count, as Delve has it: {@code 3}, {@code >= 3} or {@code % 3}. */
record HitCondition(String operator, long number) {
  private static final Pattern FORM =
      Pattern.compile("\\s*(==|!=|<=|>=|<|>|%|)\\s*([0-9]{1,18})\\s*");

  static HitCondition parse(String text) throws DebugException {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || (parts.group(1).equals("%") && Long.parseLong(parts.group(2)) == 0)) {
      throw new DebugException(
          "a hit count is a number, after one of == != < <= > >= % if you like");
    }
    return new HitCondition(parts.group(1), Long.parseLong(parts.group(2)));
  }

  boolean accepts(long hit) {
    return switch (operator) {
      case "!=" -> hit != number;
      case "<" -> hit < number;
      case "<=" -> hit <= number;
      case ">" -> hit > number;
      case ">=" -> hit >= number;
      case "%" -> hit % number == 0;
      default -> hit == number;
    };
  }
}
