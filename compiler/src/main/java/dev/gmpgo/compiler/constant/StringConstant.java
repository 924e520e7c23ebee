package dev.gmpgo.compiler.constant;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A string constant: any bytes. Joining is deferred, so a long chain of {@code +} is linear. */
public final class StringConstant implements Constant {
  private static final int LONGEST_IN_MESSAGE = 72;

  private final long length;

  /** One char for each byte; null until the two halves have been joined. */
  private @Nullable String latin1;

  private final List<StringConstant> halves;

  private StringConstant(long length, @Nullable String latin1, List<StringConstant> halves) {
    this.length = length;
    this.latin1 = latin1;
    this.halves = halves;
  }

  public static StringConstant of(byte[] bytes) {
    return new StringConstant(
        bytes.length, new String(bytes, StandardCharsets.ISO_8859_1), List.of());
  }

  /** The UTF-8 encoding of the text. */
  public static StringConstant of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The result of Go's {@code string(n)} for an integer. */
  public static StringConstant ofCodePoint(BigInteger n) {
    int c = n.bitLength() < Integer.SIZE ? n.intValue() : -1;
    boolean surrogate = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
    return of(Character.toString(Character.isValidCodePoint(c) && !surrogate ? c : 0xFFFD));
  }

  StringConstant concat(StringConstant right) {
    if (length == 0 || right.length == 0) {
      return length == 0 ? right : this;
    }
    return new StringConstant(length + right.length, null, List.of(this, right));
  }

  /** The number of bytes. */
  public long length() {
    return length;
  }

  private byte[] bytes() {
    return latin1().getBytes(StandardCharsets.ISO_8859_1);
  }

  /** The bytes, one to a char; Java orders such strings as Go orders the bytes. */
  public String latin1() {
    if (latin1 == null) {
      StringBuilder joined = new StringBuilder();
      Deque<StringConstant> pending = new ArrayDeque<>();
      pending.push(this);
      while (!pending.isEmpty()) {
        StringConstant part = pending.pop();
        if (part.latin1 != null) {
          joined.append(part.latin1);
        } else {
          pending.push(part.halves.get(1));
          pending.push(part.halves.get(0));
        }
      }
      latin1 = joined.toString();
    }
    return latin1;
  }

  /** The bytes decoded as UTF-8. */
  private String text() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  /** The text as a Go string literal. */
  public static String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int escape = "\007\b\f\n\r\t\013\\\"".indexOf(c);
      if (escape >= 0) {
        out.append('\\').append("abfnrtv\\\"".charAt(escape));
      } else if (c < ' ' || c == 0x7f) {
        out.append(c < 0x10 ? "\\x0" : "\\x").append(Integer.toHexString(c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StringConstant that && latin1().equals(that.latin1());
  }

  @Override
  public int hashCode() {
    return latin1().hashCode();
  }

  @Override
  public String toString() {
    String quoted = quote(text());
    if (quoted.codePointCount(0, quoted.length()) <= LONGEST_IN_MESSAGE) {
      return quoted;
    }
    return quoted.substring(0, quoted.offsetByCodePoints(0, LONGEST_IN_MESSAGE - 3)) + "...";
  }
}
