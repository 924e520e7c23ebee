package dev.gmpgo.grammar;

import static dev.gmpgo.grammar.Characters.END;

import dev.gmpgo.grammar.tree.Expr.LiteralKind;

/** Scans number, string and rune literals, reporting the first fault of each. */
final class LiteralScanner {
  private final Characters in;
  private final Errors errors;

  /** Where the current literal starts. */
  private int start;

  private boolean faulty;

  LiteralScanner(Characters in, Errors errors) {
    this.in = in;
    this.errors = errors;
  }

  /** Scans the literal that is next in the input. */
  GoToken scan() {
    start = in.pos;
    faulty = false;
    LiteralKind kind =
        switch (in.peek()) {
          case '"' -> string();
          case '`' -> rawString();
          case '\'' -> rune();
          default -> number();
        };
    return GoToken.ofLiteral(start, in.pos, in.textFrom(start), kind);
  }

  private void fault(int pos, String message) {
    if (!faulty) {
      errors.plain(pos, message);
    }
    faulty = true;
  }

  private LiteralKind string() {
    in.pos++;
    while (!in.accept('"')) {
      if (in.peek() == '\n') {
        fault(in.pos, "newline in string");
        break;
      }
      if (in.peek() == END) {
        fault(start, "string not terminated");
        break;
      }
      character('"');
    }
    return LiteralKind.STRING;
  }

  private LiteralKind rawString() {
    in.pos++;
    in.skipTo('`');
    if (!in.accept('`')) {
      errors.unterminated(start, "string not terminated");
    }
    return LiteralKind.STRING;
  }

  private LiteralKind rune() {
    in.pos++;
    int count = 0;
    for (; in.peek() != '\'' && in.peek() != '\n' && in.peek() != END; count++) {
      character('\'');
    }
    if (in.peek() == '\n') {
      fault(in.pos, "newline in rune literal");
    } else if (!in.accept('\'')) {
      fault(start, "rune literal not terminated");
    } else if (count == 0) {
      fault(in.pos - 1, "empty rune literal or unescaped '");
    } else if (count > 1) {
      fault(start, "more than one character in rune literal");
    }
    return LiteralKind.RUNE;
  }

  private void character(char quote) {
    if (!in.accept('\\')) {
      in.skipRune();
      return;
    }
    int c = in.peek();
    if (c == quote || "abfnrtv\\".indexOf(c) >= 0) {
      in.pos++;
    } else if (c >= '0' && c <= '7') {
      numericEscape(3, 8);
    } else if (in.accept('x')) {
      numericEscape(2, 16);
    } else if (in.accept('u')) {
      numericEscape(4, 16);
    } else if (in.accept('U')) {
      numericEscape(8, 16);
    } else if (c != END) {
      fault(in.pos, "unknown escape");
    }
  }

  private void numericEscape(int length, int radix) {
    long value = 0;
    for (int i = 0; i < length; i++) {
      int digit = digit(in.peek(), radix);
      if (digit < 0) {
        if (in.peek() != END) {
          fault(
              in.pos,
              "invalid character " + quote(in.peekRune()) + " in " + radixName(radix) + " escape");
        }
        return;
      }
      value = value * radix + digit;
      in.pos++;
    }
    if (radix == 8 && value > 255) {
      fault(in.pos, "octal escape value " + value + " > 255");
    } else if (value > Character.MAX_CODE_POINT || (value >= 0xD800 && value <= 0xDFFF)) {
      fault(in.pos, "escape is invalid Unicode code point " + Characters.describe((int) value));
    }
  }

  private LiteralKind number() {
    int radix = prefix();
    int digitRadix = Math.max(radix, 10);
    boolean hasDigits = digits(digitRadix);
    int integerEnd = in.pos;
    LiteralKind kind = LiteralKind.INT;
    if (in.peek() == '.') {
      if (radix < 10) {
        fault(in.pos, "invalid radix point in " + radixName(radix) + " literal");
      }
      in.pos++;
      kind = LiteralKind.FLOAT;
      hasDigits |= digits(digitRadix);
    }
    if (!hasDigits) {
      fault(in.pos, radixName(radix) + " literal has no digits");
    }
    if (exponent(radix)) {
      kind = LiteralKind.FLOAT;
    } else if (radix == 16 && kind == LiteralKind.FLOAT) {
      fault(in.pos, "hexadecimal mantissa requires a 'p' exponent");
    }
    if (in.accept('i')) {
      kind = LiteralKind.IMAGINARY;
    }
    String text = in.textFrom(start);
    if (radix < 10) {
      checkDigits(text, 2, integerEnd - start, radix);
    } else if (radix == 10 && kind == LiteralKind.INT && text.charAt(0) == '0') {
      checkDigits(text, 1, text.length(), 8);
    }
    checkSeparators(text, radix);
    return kind;
  }

  /** Skips 0x, 0o or 0b and returns its radix; without one, returns ten. */
  private int prefix() {
    int radix =
        switch (in.peek() == '0' ? in.peek(1) : END) {
          case 'x', 'X' -> 16;
          case 'o', 'O' -> 8;
          case 'b', 'B' -> 2;
          default -> 10;
        };
    in.pos += radix == 10 ? 0 : 2;
    return radix;
  }

  /** Skips digits and separators, and tells whether there was a digit. */
  private boolean digits(int radix) {
    boolean any = false;
    for (; in.peek() == '_' || digit(in.peek(), radix) >= 0; in.pos++) {
      any |= in.peek() != '_';
    }
    return any;
  }

  private boolean exponent(int radix) {
    int letter = in.peek();
    boolean decimal = letter == 'e' || letter == 'E';
    if (!decimal && letter != 'p' && letter != 'P') {
      return false;
    }
    if (radix != (decimal ? 10 : 16)) {
      fault(
          in.pos,
          quote(letter)
              + " exponent requires "
              + (decimal ? "decimal" : "hexadecimal")
              + " mantissa");
    }
    in.pos += in.peek(1) == '+' || in.peek(1) == '-' ? 2 : 1;
    if (!digits(10)) {
      fault(in.pos, "exponent has no digits");
    }
    return true;
  }

  private void checkDigits(String text, int from, int to, int radix) {
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c != '_' && digit(c, radix) < 0) {
        fault(start + i, "invalid digit " + quote(c) + " in " + radixName(radix) + " literal");
      }
    }
  }

  private void checkSeparators(String text, int radix) {
    int digitRadix = Math.max(radix, 10);
    for (int i = text.indexOf('_'); i >= 0; i = text.indexOf('_', i + 1)) {
      boolean afterDigit = (radix != 10 && i == 2) || digit(text.charAt(i - 1), digitRadix) >= 0;
      int following = i + 1 < text.length() ? text.charAt(i + 1) : END;
      if (!afterDigit || (following != '_' && digit(following, digitRadix) < 0)) {
        fault(start + i, "'_' must separate successive digits");
      }
    }
  }

  private static int digit(int c, int radix) {
    return c < '0' || c > 'f' ? -1 : Character.digit(c, radix);
  }

  private static String quote(int rune) {
    return switch (rune) {
      case '\n' -> "'\\n'";
      case '\'', '\\' -> "'\\" + (char) rune + "'";
      default -> "'" + Character.toString(rune) + "'";
    };
  }

  private static String radixName(int radix) {
    return switch (radix) {
      case 2 -> "binary";
      case 8 -> "octal";
      case 16 -> "hexadecimal";
      default -> "decimal";
    };
  }
}
