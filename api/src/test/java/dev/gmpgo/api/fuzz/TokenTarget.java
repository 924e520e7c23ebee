package dev.gmpgo.api.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.inspect.explore.Token;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;

/** A replay token: the input as it is, and as the body of a token whose checksum is right. */
final class TokenTarget implements Target {
  private static final String VERSION = "v1.";
  private static final String SAMPLE = "zsLxBQKsAsGaDAIH8KIEBAHoBwDG5A";

  @Override
  public List<byte[]> seeds() {
    byte[] sealed = Base64.getUrlDecoder().decode(SAMPLE);
    return List.of(
        (VERSION + SAMPLE).getBytes(ISO_8859_1),
        Arrays.copyOf(sealed, sealed.length - Short.BYTES));
  }

  @Override
  public boolean accepts(byte[] input) {
    CRC32 crc = new CRC32();
    crc.update(input);
    ByteBuffer sealed = ByteBuffer.allocate(input.length + Short.BYTES);
    sealed.put(input).putShort((short) crc.getValue());
    return parses(new String(input, ISO_8859_1))
        || parses(VERSION + Base64.getUrlEncoder().encodeToString(sealed.array()));
  }

  private static boolean parses(String word) {
    try {
      String written = Token.parse(word).toString();
      assertEquals(written, assertDoesNotThrow(() -> Token.parse(written)).toString());
      return true;
    } catch (Token.RefusedException e) {
      return false;
    }
  }
}
