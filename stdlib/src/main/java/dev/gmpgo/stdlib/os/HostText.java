package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Carries the bytes of an argument or a variable in a Java string, though they be no UTF-8. Each
 * stray byte stands as a lone surrogate, U+DC00 plus its value, which no valid text decodes to.
 */
public final class HostText {
  private static final int STRAY = 0xdc00;
  private static final char REPLACEMENT = 0xfffd;

  private HostText() {}

  /** Whether the JDK may have lost bytes in decoding this. */
  public static boolean mayBeDamaged(String text) {
    return text.indexOf(REPLACEMENT) >= 0;
  }

  public static String decode(byte[] bytes, int offset, int length) {
    String plain = new String(bytes, offset, length, UTF_8);
    if (!mayBeDamaged(plain)) {
      return plain;
    }
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length);
    CharBuffer text = CharBuffer.allocate(length);
    while (decoder.decode(rest, text, true).isError()) {
      text.put((char) (STRAY + Byte.toUnsignedInt(rest.get())));
    }
    return text.flip().toString();
  }

  static byte[] encode(String text) {
    byte[] plain = text.getBytes(UTF_8);
    if (new String(plain, UTF_8).equals(text)) {
      return plain;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int point = text.codePointAt(i);
      if ((point & ~0x7f) == STRAY + 0x80) {
        bytes.write(point - STRAY);
      } else {
        bytes.writeBytes(Character.toString(point).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
