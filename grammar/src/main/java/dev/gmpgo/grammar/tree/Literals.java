package dev.gmpgo.grammar.tree;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Decodes the text of string and rune literals, which the lexer has found well formed. */
public final class Literals {
  private static final String ESCAPE_LETTERS = "abfnrtv\\'\"";
  private static final String ESCAPE_VALUES = "\007\b\f\n\r\t\013\\'\"";

  private Literals() {}

  /** The bytes of a string literal, raw or interpreted. They need not be valid UTF-8. */
  public static byte[] stringBytes(String literal) {
    int end = literal.length() - 1;
    if (literal.charAt(0) == '`') {
      return utf8(literal.substring(1, end).replace("\r", ""));
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream(end);
    int from = 1;
    for (int at = literal.indexOf('\\'); at >= 0; at = literal.indexOf('\\', from)) {
      out.writeBytes(utf8(literal.substring(from, at)));
      char letter = literal.charAt(at + 1);
      if (letter == 'u' || letter == 'U') {
        out.writeBytes(utf8(Character.toString(escapeValue(literal, at))));
      } else {
        out.write(escapeValue(literal, at));
      }
      from = at + escapeLength(letter);
    }
    out.writeBytes(utf8(literal.substring(from, end)));
    return out.toByteArray();
  }

  /** The value of a string literal that is meant as text, such as an import path. */
  public static String string(String literal) {
    return new String(stringBytes(literal), StandardCharsets.UTF_8);
  }

  /** The value of a rune literal. */
  public static int rune(String literal) {
    return literal.charAt(1) == '\\' ? escapeValue(literal, 1) : literal.codePointAt(1);
  }

  private static int escapeValue(String literal, int backslash) {
    char letter = literal.charAt(backslash + 1);
    int end = backslash + escapeLength(letter);
    return switch (letter) {
      case 'x', 'u', 'U' -> Integer.parseInt(literal, backslash + 2, end, 16);
      case '0', '1', '2', '3' -> Integer.parseInt(literal, backslash + 1, end, 8);
      default -> ESCAPE_VALUES.charAt(ESCAPE_LETTERS.indexOf(letter));
    };
  }

  private static int escapeLength(char letter) {
    return switch (letter) {
      case 'x', '0', '1', '2', '3' -> 4;
      case 'u' -> 6;
      case 'U' -> 10;
      default -> 2;
    };
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
