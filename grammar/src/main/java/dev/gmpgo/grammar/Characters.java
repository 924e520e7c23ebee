package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.SourceFile;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A cursor over the bytes of a source file that is known to be UTF-8. */
final class Characters {
  static final int END = -1;
  static final int BYTE_ORDER_MARK = 0xFEFF;

  private final byte[] bytes;

  /** The offset of the next byte. */
  int pos;

  /** Ends the parse unless the source is UTF-8 text. */
  Characters(SourceFile source, Errors errors) {
    bytes = source.bytes();
    boolean ascii = true;
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == 0) {
        throw looksLikeUtf16() ? notUtf8(errors) : errors.fatal(i, "invalid NUL character");
      }
      if (bytes[i] < 0) {
        ascii = false;
        if (i > 0 && peek(i) == 0xEF && peek(i + 1) == 0xBB && peek(i + 2) == 0xBF) {
          errors.tolerable(i, "invalid BOM in the middle of the file");
        }
      }
    }
    if (!ascii) {
      ByteBuffer in = ByteBuffer.wrap(bytes);
      if (StandardCharsets.UTF_8
          .newDecoder()
          .decode(in, CharBuffer.allocate(bytes.length), true)
          .isError()) {
        throw looksLikeUtf16()
            ? notUtf8(errors)
            : errors.fatal(in.position(), "invalid UTF-8 encoding");
      }
    }
  }

  private boolean looksLikeUtf16() {
    int start = peek() << 8 | peek(1);
    boolean alternatingZeros = (peek() == 0 && peek(2) == 0) != (peek(1) == 0 && peek(3) == 0);
    return start == BYTE_ORDER_MARK || start == 0xFFFE || alternatingZeros;
  }

  private static Errors.GiveUp notUtf8(Errors errors) {
    return errors.fatal(0, "the file is saved as UTF-16; Go source must be saved as UTF-8");
  }

  /** The next byte, or {@link #END}. */
  int peek() {
    return pos < bytes.length ? bytes[pos] & 0xFF : END;
  }

  int peek(int ahead) {
    return pos + ahead < bytes.length ? bytes[pos + ahead] & 0xFF : END;
  }

  /** Skips the next byte if it is the given one. */
  boolean accept(char c) {
    if (peek() != c) {
      return false;
    }
    pos++;
    return true;
  }

  /** The next character, or {@link #END}. */
  int peekRune() {
    int lead = peek();
    return lead < 0x80
        ? lead
        : new String(bytes, pos, width(lead), StandardCharsets.UTF_8).codePointAt(0);
  }

  void skipRune() {
    pos += width(peek());
  }

  private static int width(int lead) {
    return lead < 0x80 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
  }

  /** Skips ASCII letters, digits and underscores. */
  void skipWord() {
    int at = pos;
    for (; at < bytes.length; at++) {
      int c = bytes[at];
      if (!((c >= 'a' && c <= 'z')
          || (c >= 'A' && c <= 'Z')
          || (c >= '0' && c <= '9')
          || c == '_')) {
        break;
      }
    }
    pos = at;
  }

  /** Moves to the next such byte, or to the end. */
  void skipTo(char c) {
    int at = pos;
    while (at < bytes.length && bytes[at] != c) {
      at++;
    }
    pos = at;
  }

  String textFrom(int start) {
    return new String(bytes, start, pos - start, StandardCharsets.UTF_8);
  }

  /** A character as messages show it: its code, then itself if it can be seen. */
  static String describe(int rune) {
    String code = String.format(Locale.ROOT, "U+%04X", rune);
    boolean visible =
        switch (Character.getType(rune)) {
          case Character.CONTROL,
              Character.FORMAT,
              Character.SURROGATE,
              Character.PRIVATE_USE,
              Character.UNASSIGNED,
              Character.SPACE_SEPARATOR,
              Character.LINE_SEPARATOR,
              Character.PARAGRAPH_SEPARATOR ->
              false;
          default -> true;
        };
    return visible ? code + " '" + Character.toString(rune) + "'" : code;
  }
}
