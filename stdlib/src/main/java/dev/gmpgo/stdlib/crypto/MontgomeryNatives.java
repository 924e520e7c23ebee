package dev.gmpgo.stdlib.crypto;

import dev.gmpgo.stdlib.math.BitsNatives;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;

/** Montgomery's multiplication, on 64-bit limbs with the lowest first. */
public final class MontgomeryNatives {
  private MontgomeryNatives() {}

  /**
   * Sets {@code product} to a·b/2^(64n) modulo m, or to that plus m, and returns the bit above its
   * n limbs. {@code inverse} is -1/m modulo 2^64.
   */
  public static long montgomeryProduct(
      @Writes Slice product, @Reads Slice a, @Reads Slice b, @Reads Slice m, long inverse) {
    int n = m.length;
    long[] sum = new long[2 * n];
    long overflow = 0;
    for (int i = 0; i < n; i++) {
      long fromA = addMultiple(sum, i, a, ((long[]) b.array)[b.offset + i]);
      // This multiple of m clears limb i.
      long fromM = addMultiple(sum, i, m, sum[i] * inverse);
      sum[n + i] = fromA + fromM + overflow;
      overflow = carry(fromA, fromM, sum[n + i]);
    }
    System.arraycopy(sum, n, product.array, product.offset, n);
    return overflow;
  }

  /** Adds x·factor to the limbs from {@code at} on, and returns the limb that is left over. */
  private static long addMultiple(long[] sum, int at, Slice x, long factor) {
    long[] limbs = (long[]) x.array;
    long above = 0;
    for (int i = 0; i < x.length; i++) {
      long limb = limbs[x.offset + i];
      long low = limb * factor;
      long partial = low + sum[at + i];
      long whole = partial + above;
      above =
          BitsNatives.multiplyHigh(limb, factor)
              + carry(low, sum[at + i], partial)
              + carry(partial, above, whole);
      sum[at + i] = whole;
    }
    return above;
  }

  /** The carry out of a sum of x, y and perhaps a carry in. */
  private static long carry(long x, long y, long sum) {
    return ((x & y) | ((x ^ y) & ~sum)) >>> 63;
  }
}
