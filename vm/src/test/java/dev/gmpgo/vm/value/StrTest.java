package dev.gmpgo.vm.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StrTest {
  /**
   * Pairs that differ in one byte at most, at every place in every length that has its own path.
   */
  @Test
  void comparesAsItsBytesDo() {
    Random random = new Random(1);
    for (int length = 1; length < 40; length++) {
      for (int place = 0; place <= length; place++) {
        byte[] a = new byte[length];
        random.nextBytes(a);
        byte[] b = Arrays.copyOf(a, length + random.nextInt(3) - 1);
        if (place < b.length) {
          b[place] = (byte) random.nextInt();
        }
        Str x = amidOthers(a, random);
        Str y = amidOthers(b, random);

        assertEquals(
            Integer.signum(Arrays.compareUnsigned(a, b)), Integer.signum(Str.compare(x, y)));
        assertEquals(Arrays.equals(a, b), Str.equal(x, y));
        assertEquals(Str.hash(x), Str.hash(amidOthers(a, random)));
      }
    }
  }

  private static Str amidOthers(byte[] bytes, Random random) {
    int offset = random.nextInt(9);
    byte[] all = new byte[offset + bytes.length + random.nextInt(9)];
    random.nextBytes(all);
    System.arraycopy(bytes, 0, all, offset, bytes.length);
    return new Str(all, offset, bytes.length);
  }
}
