package dev.gmpgo.stdlib.strconv;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * A positive finite float, rounded to decimal: {@code digits} × 10^{@code exponent}. Every rounding
 * is exact, with ties to even. The JDK's own is neither shortest before Java 19 nor quick.
 */
record Decimal(String digits, int exponent) {
  private static final double LOG10_OF_2 = Math.log10(2);
  private static final double LOG10_OF_THREE_QUARTERS = Math.log10(0.75);

  /** With one digit more, and counted in quarters, so many digits still fit in a long. */
  private static final int LONG_DIGITS = 17;

  /** Every power of five that fits in a long. */
  private static final long[] FIVES = new long[28];

  static {
    FIVES[0] = 1;
    for (int i = 1; i < FIVES.length; i++) {
      FIVES[i] = 5 * FIVES[i - 1];
    }
  }

  /** The value {@code mantissa} × 2^{@code exponent}, as a format with these limits stores it. */
  private record Binary(long mantissa, int exponent, boolean startsBinade) {
    static Binary of(double value, int fractionBits, int lowestExponent) {
      int exponent = Math.max(Math.getExponent(value) - fractionBits, lowestExponent);
      long mantissa = (long) Math.scalb(value, -exponent);
      return new Binary(
          mantissa, exponent, mantissa == 1L << fractionBits && exponent > lowestExponent);
    }

    static Binary of(double value) {
      return of(value, 52, -1074);
    }

    long quarters(int scale) {
      return Decimal.quarters(mantissa, exponent, scale);
    }
  }

  /**
   * The fewest digits that read back as {@code value}, and of those the nearest.
   *
   * <p>The numbers that read back form an interval. Scaled to a width from 1 up to 10, it holds an
   * integer, and at most one multiple of ten, which is shorter than all the rest.
   */
  static Decimal shortest(double value, boolean isFloat32) {
    Binary f = isFloat32 ? Binary.of(value, 23, -149) : Binary.of(value);
    double widthLog = f.exponent * LOG10_OF_2 + (f.startsBinade ? LOG10_OF_THREE_QUARTERS : 0);
    int scale = -(int) Math.floor(widthLog);
    long endsExcluded = f.mantissa & 1;
    long below = 4 * f.mantissa - (f.startsBinade ? 1 : 2);
    long least = (quarters(below, f.exponent - 2, scale) + endsExcluded + 3) >> 2;
    long most = (quarters(4 * f.mantissa + 2, f.exponent - 2, scale) - endsExcluded) >> 2;
    long tens = most / 10 * 10;
    long chosen =
        tens >= least ? tens : Math.max(least, Math.min(nearest(f.quarters(scale)), most));
    return of(chosen, scale);
  }

  static Decimal significant(double value, int count) {
    if (count > LONG_DIGITS) {
      return of(new BigDecimal(value).round(new MathContext(count, RoundingMode.HALF_EVEN)));
    }
    Binary f = Binary.of(value);
    int scale = count - 1 - (int) Math.floor(Math.log10(value));
    long quarters = f.quarters(scale);
    // Beside a power of ten, the logarithm may have been rounded across it.
    long least = (4 * FIVES[count - 1]) << (count - 1);
    if (quarters < least || quarters >= 10 * least) {
      scale += quarters < least ? 1 : -1;
      quarters = f.quarters(scale);
    }
    return of(nearest(quarters), scale);
  }

  /** The digits are empty if the value rounds to zero. */
  static Decimal fixed(double value, int places) {
    if (places <= LONG_DIGITS && value * (FIVES[places] << places) < 1e18) {
      return of(nearest(Binary.of(value).quarters(places)), places);
    }
    BigDecimal exact = new BigDecimal(value);
    return of(exact.setScale(Math.min(places, exact.scale()), RoundingMode.HALF_EVEN));
  }

  private static Decimal of(long scaled, int scale) {
    return trimmed(Long.toString(scaled), scale);
  }

  private static Decimal of(BigDecimal value) {
    return trimmed(value.unscaledValue().toString(), value.scale());
  }

  private static Decimal trimmed(String digits, int scale) {
    int end = digits.length();
    while (end > 0 && digits.charAt(end - 1) == '0') {
      end--;
    }
    return new Decimal(digits.substring(0, end), digits.length() - end - scale);
  }

  private static long nearest(long quarters) {
    return (quarters + 1 + (quarters >> 2 & 1)) >> 2;
  }

  /**
   * The product 4 × mantissa × 2^exponent × 10^scale, rounded down and then made odd if that lost
   * anything. So it compares with a whole or a half exactly as the true product does.
   */
  private static long quarters(long mantissa, int exponent, int scale) {
    int twos = exponent + scale + 2;
    if (scale < 0 || scale >= FIVES.length || twos <= -2 * Long.SIZE) {
      return bigQuarters(mantissa, twos, scale);
    }
    long low = mantissa * FIVES[scale];
    if (twos >= 0) {
      return low << twos;
    }
    long high = Math.multiplyHigh(mantissa, FIVES[scale]);
    int shift = -twos;
    long whole = shift < Long.SIZE ? high << -shift | low >>> shift : high >>> shift;
    // A power of five is odd, so the product ends in as many zero bits as the mantissa.
    return Long.numberOfTrailingZeros(mantissa) < shift ? whole | 1 : whole;
  }

  private static long bigQuarters(long mantissa, int twos, int fives) {
    BigInteger[] quotient =
        BigInteger.valueOf(mantissa)
            .multiply(powers(twos, fives))
            .divideAndRemainder(powers(-twos, -fives));
    return quotient[0].longValue() | quotient[1].signum();
  }

  /** The product of those of the two powers that are whole. */
  private static BigInteger powers(int twos, int fives) {
    return BigInteger.valueOf(5).pow(Math.max(fives, 0)).shiftLeft(Math.max(twos, 0));
  }
}
