package dev.gmpgo.stdlib.math;

import java.math.BigInteger;

/**
 * Reduces an angle that is too large for a product of floats, by Payne and Hanek's method: only a
 * window of the bits of 1/π bears on the result.
 */
final class VastAngles {
  private static final int INVERSE_PI_BITS = 1216;
  private static final BigInteger INVERSE_PI =
      new BigInteger(
          "517cc1b727220a94fe13abe8fa9a6ee06db14acc9e21c820ff28b1d5ef5de2b0db92371d2126"
              + "e9700324977504e8c90e7f0ef58e5894d39f74411afa975da24274ce38135a2fbf209cc8eb1c"
              + "c1a99cfa4e422fc5defc941d8ffc4bffef02cc07f79788c5ad05368fb69b3f6793e584dba7a3"
              + "1fb34f2ff516ba93dd63f5f2f8bd9e839cfbc529497535fdafd88fc6ae842b0198237e3db5d5",
          16);

  private static final int WINDOW_BITS = 192;
  private static final int FRACTION_BITS = 52;

  /** An angle is {@code rest} past so many right angles, and any number of whole turns. */
  record Reduced(int rightAngles, double rest) {}

  private VastAngles() {}

  static Reduced byRightAngles(double angle) {
    BigInteger turn = fractionOverPi(angle / 2);
    long high = turn.shiftRight(Long.SIZE).longValue();
    long low = turn.longValue();
    int octant = (int) (high >>> 61);
    // As in Go, three bits of the low word are used twice. That shows only very near an octant.
    double past = truncated(high << 3 | low >>> 61, low);
    return new Reduced((octant + 1) / 2, (past - octant % 2) * (Math.PI / 4));
  }

  /** What is left past the nearest multiple of π. */
  static double byHalfTurns(double angle) {
    BigInteger fraction = fractionOverPi(angle);
    double past = truncated(fraction.shiftRight(Long.SIZE).longValue(), fraction.longValue());
    return (past > 0.5 ? past - 1 : past) * Math.PI;
  }

  /** x/π in units of 2⁻¹²⁸. Only the bits below the point are right. */
  private static BigInteger fractionOverPi(double x) {
    int twos = Math.getExponent(x) - FRACTION_BITS;
    return INVERSE_PI
        .shiftRight(INVERSE_PI_BITS - WINDOW_BITS - twos)
        .multiply(BigInteger.valueOf((long) Math.scalb(x, -twos)))
        .shiftRight(Long.SIZE);
  }

  /** A fraction of 128 bits, rounded down. */
  private static double truncated(long high, long low) {
    int zeros = Long.numberOfLeadingZeros(high);
    long leading = high << zeros | low >>> 1 >>> (Long.SIZE - 1 - zeros);
    return Math.scalb(
        (double) (leading >>> (Long.SIZE - 1 - FRACTION_BITS)), -FRACTION_BITS - 1 - zeros);
  }
}
