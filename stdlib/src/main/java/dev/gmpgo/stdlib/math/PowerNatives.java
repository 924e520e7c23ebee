package dev.gmpgo.stdlib.math;

/** Exponentials, logarithms and powers. */
public final class PowerNatives {

  static final double LN_2 = 0.6931471805599453;

  private static final double LOG2_E = 1.4426950408889634;

  // The logarithm of 2, cut in two ways so that the first part times an exponent is exact.
  private static final double EXP_LN2_HEAD = 0x1.62e42fefa3p-1;
  private static final double EXP_LN2_TAIL = 2.8235290563031577e-13;
  private static final double LOG_LN2_HEAD = 0x1.62e42feep-1;
  private static final double LOG_LN2_TAIL = 0x1.a39ef35793c76p-33;

  /** The series of (eˣ - 1) / x, highest power first. */
  private static final double[] EXP_SERIES = {
    1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1
  };

  // The odd and the even terms of fdlibm's polynomial for the logarithm.
  private static final double[] LOG_ODD = {
    0x1.2f112df3e5244p-3, 0x1.7466496cb03dep-3, 0x1.2492494229359p-2, 0x1.5555555555593p-1
  };
  private static final double[] LOG_EVEN = {
    0x1.39a09d078c69fp-3, 0x1.c71c51d8e78afp-3, 0x1.999999997fa04p-2
  };

  /** fdlibm's polynomial for (x coth(x/2) - 2) / x², in x². */
  private static final double[] COTH_SERIES = {
    4.1381367970572385e-8,
    -1.6533902205465252e-6,
    6.613756321437934e-5,
    -0.0027777777777015593,
    0.16666666666666666
  };

  /** Beyond this, eˣ is zero or infinite. */
  private static final double EXP_RANGE = 750;

  private static final double LOG_OF_LARGEST = 709.782712893384;

  /** Beyond this binary exponent, so is any product that a power has yet to be multiplied into. */
  private static final int POW_RANGE = 4096;

  /** Two thirds of the exponent's bias, less what centres the error of a first cube root. */
  private static final long CBRT_BIAS = 715_094_163L << 32;

  private PowerNatives() {}

  /**
   * Shibata's method: a short series for a sixteenth of the reduced argument, then four squarings.
   */
  public static double Exp(double x) {
    if (!(Math.abs(x) < EXP_RANGE)) {
      return Math.exp(x);
    }
    double twos = Math.rint(x * LOG2_E);
    if (twos > Double.MAX_EXPONENT) {
      return Double.POSITIVE_INFINITY; // As on amd64, where Go overflows a little early.
    }
    double small = Math.fma(-twos, EXP_LN2_TAIL, Math.fma(-twos, EXP_LN2_HEAD, x)) / 16;
    double series = 0;
    for (double coefficient : EXP_SERIES) {
      series = Math.fma(series, small, coefficient);
    }
    double lessOne = series * small;
    for (int i = 0; i < 3; i++) {
      lessOne *= lessOne + 2;
    }
    return scale(Math.fma(lessOne, lessOne + 2, 1), (int) twos);
  }

  /** Writes x as 2ᵏ(1 + f), with 1 + f within a factor of √2 from 1. */
  public static double Log(double x) {
    if (!(x > 0 && x <= Double.MAX_VALUE)) {
      return Math.log(x);
    }
    // As on amd64, where Go reads a subnormal number as if it had a leading one.
    int k = Math.getExponent(x);
    double mantissa = x < Double.MIN_NORMAL ? 1 + x / Double.MIN_NORMAL : scale(x, -k);
    if (mantissa > Math.sqrt(2)) {
      mantissa /= 2;
      k++;
    }
    double f = mantissa - 1;
    double s = f / (f + 2);
    double square = s * s;
    double fourth = square * square;
    double series =
        square * Polynomials.at(fourth, LOG_ODD) + fourth * Polynomials.at(fourth, LOG_EVEN);
    double halfSquare = f / 2 * f;
    double correction = halfSquare - (s * (halfSquare + series) + k * LOG_LN2_TAIL);
    return k * LOG_LN2_HEAD - (correction - f);
  }

  /** The whole part of the exponent is applied by squaring, and the rest through the logarithm. */
  public static double Pow(double x, double y) {
    double size = Math.abs(y);
    if (x == 1 || (x == -1 && Double.isInfinite(y))) {
      return 1; // Java says NaN.
    }
    if (x == 0 || !Double.isFinite(x) || !(size < Long.MAX_VALUE)) {
      return Math.pow(x, y);
    }
    if (size == 0.5) {
      return y > 0 ? Math.sqrt(x) : 1 / Math.sqrt(x);
    }
    long whole = (long) size;
    if (size - whole > 0.5) {
      whole++;
    }
    return timesPower(size == whole ? 1 : Exp((size - whole) * Log(x)), x, whole, y < 0);
  }

  /** Binary exponents are kept apart, so that only the result can overflow. */
  private static double timesPower(double factor, double x, long count, boolean inverted) {
    double product = factor;
    int productTwos = 0;
    int squareTwos = FloatNatives.Ilogb(x);
    double square = scale(x, -squareTwos);
    for (long bits = count; bits != 0; bits >>= 1) {
      if ((bits & 1) != 0) {
        product *= square;
        productTwos += squareTwos;
      }
      square *= square;
      if (Math.abs(squareTwos) < POW_RANGE) {
        squareTwos = 2 * squareTwos + (square >= 2 ? 1 : 0);
      }
      square = square >= 2 ? square / 2 : square;
    }
    return inverted ? scale(1 / product, -productTwos) : scale(product, productTwos);
  }

  /** Math.scalb, which is slow on Java 17, is needed only for an exponent that no double has. */
  private static double scale(double x, int twos) {
    return Math.abs(twos) < Double.MAX_EXPONENT
        ? x * Double.longBitsToDouble((long) (twos + Double.MAX_EXPONENT) << 52)
        : Math.scalb(x, twos);
  }

  /** As in Go, the product or quotient of a power below 10³² and a power of that. */
  public static double Pow10(long n) {
    if (n < -323 || n > 308) {
      return n < 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    double coarse = n / 32 == 0 ? 1 : nearestPowerOfTen(n / 32 * 32);
    double fine = nearestPowerOfTen(Math.abs(n % 32));
    return n < 0 ? coarse / fine : coarse * fine;
  }

  private static double nearestPowerOfTen(long n) {
    // Math.pow is exact wherever a double can be.
    return n >= 0 && n <= 22 ? Math.pow(10, (double) n) : Double.parseDouble("1e" + n);
  }

  /**
   * fdlibm's method for eʳ, where r is the logarithm of 2 times x's distance from a whole number.
   */
  public static double Exp2(double x) {
    if (!(x >= -1074 && x < 1024)) {
      return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
    }
    int twos = (int) (x + Math.copySign(0.5, x));
    double head = (x - twos) * LOG_LN2_HEAD;
    double tail = (x - twos) * LOG_LN2_TAIL;
    double r = head + tail;
    double bent = r - r * r * Polynomials.at(r * r, COTH_SERIES);
    return scale(1 + (head + (tail + r * bent / (2 - bent))), twos);
  }

  public static double Expm1(double x) {
    return x >= LOG_OF_LARGEST ? Double.POSITIVE_INFINITY : StrictMath.expm1(x);
  }

  public static double Log1p(double x) {
    return StrictMath.log1p(x);
  }

  /**
   * Kahan's method: 5 bits by dividing the encoding, 23 by a rational step, and all by Newton's.
   */
  public static double Cbrt(double x) {
    double size = Math.abs(x);
    if (x == 0 || !Double.isFinite(x)) {
      return x;
    }
    int liftTwos = size < Double.MIN_NORMAL ? 54 : 0;
    long third = Double.doubleToRawLongBits(scale(size, liftTwos)) / 3;
    double rough = Double.longBitsToDouble(third + CBRT_BIAS - ((liftTwos / 3L) << 52));
    double miss = 19.0 / 35 + rough * rough / size * rough;
    double better = rough * (5.0 / 14 + 45.0 / 28 / (miss + 99.0 / 70 - 864.0 / 1225 / miss));
    // Rounded up to so few bits that its square is exact.
    double root = Double.longBitsToDouble(((Double.doubleToRawLongBits(better) >> 30) + 1) << 30);
    double quotient = size / (root * root);
    return Math.copySign(root + root * ((quotient - root) / (2 * root + quotient)), x);
  }
}
