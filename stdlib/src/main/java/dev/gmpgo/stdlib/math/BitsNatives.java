package dev.gmpgo.stdlib.math;

import dev.gmpgo.vm.value.Faults;

/** What package math/bits takes from the processor. */
public final class BitsNatives {
  private static final long LOW_HALF = 0xffff_ffffL;

  private BitsNatives() {}

  public static int LeadingZeros64(long x) {
    return Long.numberOfLeadingZeros(x);
  }

  public static int TrailingZeros64(long x) {
    return Long.numberOfTrailingZeros(x);
  }

  public static int OnesCount64(long x) {
    return Long.bitCount(x);
  }

  public static long RotateLeft64(long x, int k) {
    return Long.rotateLeft(x, k);
  }

  public static long Reverse64(long x) {
    return Long.reverse(x);
  }

  public static long ReverseBytes64(long x) {
    return Long.reverseBytes(x);
  }

  public static long multiplyHigh(long x, long y) {
    return Math.multiplyHigh(x, y) + (x >> 63 & y) + (y >> 63 & x);
  }

  /** Long division in base 2³², once the divisor is scaled to have its top bit set. */
  public static long divideWide(long hi, long lo, long y) {
    if (Long.compareUnsigned(hi, y) >= 0) {
      throw Faults.runtimeError(y == 0 ? "integer divide by zero" : "integer overflow");
    }
    int scale = Long.numberOfLeadingZeros(y);
    long divisor = y << scale;
    long upper = hi << scale | lo >>> 1 >>> (63 - scale);
    long lower = lo << scale;
    long firstDigit = quotientDigit(upper, lower >>> 32, divisor);
    long remainder = (upper << 32 | lower >>> 32) - firstDigit * divisor;
    return firstDigit << 32 | quotientDigit(remainder, lower & LOW_HALF, divisor);
  }

  /** The estimate from the divisor's first digit is at most two too large (Knuth, 4.3.1). */
  private static long quotientDigit(long remainder, long nextDigit, long divisor) {
    long leading = divisor >>> 32;
    long digit = Long.divideUnsigned(remainder, leading);
    for (long left = remainder - digit * leading; left <= LOW_HALF; left += leading) {
      if (digit <= LOW_HALF
          && Long.compareUnsigned(digit * (divisor & LOW_HALF), left << 32 | nextDigit) <= 0) {
        break;
      }
      digit--;
    }
    return digit;
  }
}
