package dev.gmpgo.stdlib.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.vm.value.Str;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class SubstringsTest {
  /** Bytes that differ by one bit or by a carry, which a search by words might confuse. */
  private static final byte[] NEIGHBOURS = {0, 1, 0x7f, (byte) 0x80, (byte) 0x81, (byte) 0xff};

  private final Random random = new Random(1);

  @Test
  void searchesAgreeWithTheJdksOnPartsOfLongerStrings() {
    for (int round = 0; round < 5_000; round++) {
      int rarity = 1 + random.nextInt(200);
      Str text = part(random.nextInt(400), rarity);
      Str pattern = part(1 + random.nextInt(round % 10 == 0 ? 24 : 3), 2);
      String haystack = latin1(text);
      String needle = latin1(pattern);
      int from = random.nextInt(text.length + 1);
      char first = needle.charAt(0);

      assertEquals(haystack.indexOf(needle, from), StringsNatives.indexFrom(text, pattern, from));
      assertEquals(haystack.lastIndexOf(needle), StringsNatives.LastIndex(text, pattern));
      assertEquals(haystack.indexOf(first), StringsNatives.IndexByte(text, first));
      assertEquals(
          (haystack.length() - haystack.replace(needle, "").length()) / needle.length(),
          StringsNatives.occurrences(text, pattern));
    }
  }

  /** Mostly one byte, and others once in {@code rarity}. */
  private Str part(int length, int rarity) {
    int offset = random.nextInt(9);
    byte[] bytes = new byte[offset + length + random.nextInt(9)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = NEIGHBOURS[random.nextInt(rarity) == 0 ? random.nextInt(NEIGHBOURS.length) : 1];
    }
    return new Str(bytes, offset, length);
  }

  private static String latin1(Str s) {
    return new String(s.bytes, s.offset, s.length, ISO_8859_1);
  }
}
