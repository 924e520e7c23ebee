package dev.gmpgo.compiler.constant;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * A real constant, {@code numerator / denominator * 2^exponent} with both parts odd and coprime.
 *
 * <p>It is exact until a part outgrows {@link #EXACT_BITS}, and is then rounded to {@link
 * #ROUNDED_BITS}, twice what the specification demands. So {@code 1e1000000} is cheap.
 */
public final class FloatConstant implements Constant, Comparable<FloatConstant> {
  public static final FloatConstant ZERO = new FloatConstant(BigInteger.ZERO, BigInteger.ONE, 0);

  private static final int EXACT_BITS = 4096;
  private static final int ROUNDED_BITS = 512;
  private static final int MESSAGE_DIGITS = 6;

  /** Anything smaller is zero, as it is to Go's compiler. */
  private static final long SMALLEST_EXPONENT = Integer.MIN_VALUE;

  private final BigInteger numerator;
  private final BigInteger denominator;
  private final long exponent;

  private FloatConstant(BigInteger numerator, BigInteger denominator, long exponent) {
    this.numerator = numerator;
    this.denominator = denominator;
    this.exponent = exponent;
  }

  public static FloatConstant of(BigInteger value) {
    return reduced(value, BigInteger.ONE, 0);
  }

  /** The exact value of a finite double. */
  public static FloatConstant of(double value) {
    int exponent = Math.getExponent(value) - 52;
    return binary(BigInteger.valueOf((long) Math.scalb(value, -exponent)), exponent);
  }

  /** Returns {@code mantissa * 2^exponent}. */
  public static FloatConstant binary(BigInteger mantissa, long exponent) {
    return reduced(mantissa, BigInteger.ONE, exponent);
  }

  /** Returns {@code digits * 10^exponent}. */
  public static FloatConstant decimal(BigInteger digits, long exponent) {
    FloatConstant power = of(BigInteger.ONE);
    FloatConstant square = of(BigInteger.TEN);
    for (long n = Math.abs(exponent); n != 0; n >>= 1) {
      if ((n & 1) != 0) {
        power = power.multiply(square);
      }
      square = n > 1 ? square.multiply(square) : square;
    }
    return exponent < 0 ? of(digits).divide(power) : of(digits).multiply(power);
  }

  private static FloatConstant reduced(BigInteger top, BigInteger bottom, long exponent) {
    if (top.signum() == 0) {
      return ZERO;
    }
    int twosAbove = top.getLowestSetBit();
    int twosBelow = bottom.getLowestSetBit();
    BigInteger n = top.shiftRight(twosAbove);
    BigInteger d = bottom.shiftRight(twosBelow);
    if (!d.equals(BigInteger.ONE)) {
      BigInteger common = d.signum() < 0 ? n.gcd(d).negate() : n.gcd(d);
      n = n.divide(common);
      d = d.divide(common);
    }
    FloatConstant exact = new FloatConstant(n, d, exponent + twosAbove - twosBelow);
    if (exact.exponent < SMALLEST_EXPONENT) {
      return ZERO;
    }
    boolean small = n.bitLength() <= EXACT_BITS && d.bitLength() <= EXACT_BITS;
    return small ? exact : exact.rounded(ROUNDED_BITS, Long.MIN_VALUE);
  }

  /** Rounds half to even, to so many bits, none of them worth less than {@code 2^lowestBit}. */
  private FloatConstant rounded(int bits, long lowestBit) {
    if (signum() == 0 || log2() + 1 < lowestBit) {
      return ZERO;
    }
    long unit = Math.max(log2() - bits + 1, lowestBit);
    int shift = (int) (exponent - unit);
    BigInteger divisor = denominator.shiftLeft(Math.max(0, -shift));
    BigInteger[] parts = numerator.abs().shiftLeft(Math.max(0, shift)).divideAndRemainder(divisor);
    int half = parts[1].shiftLeft(1).compareTo(divisor);
    boolean up = half > 0 || (half == 0 && parts[0].testBit(0));
    BigInteger mantissa = up ? parts[0].add(BigInteger.ONE) : parts[0];
    return binary(signum() < 0 ? mantissa.negate() : mantissa, unit);
  }

  /** The floor of the binary logarithm of the magnitude; meaningless for zero. */
  public long log2() {
    BigInteger n = numerator.abs();
    int gap = n.bitLength() - denominator.bitLength();
    boolean below =
        n.shiftLeft(Math.max(0, -gap)).compareTo(denominator.shiftLeft(Math.max(0, gap))) < 0;
    return exponent + gap - (below ? 1 : 0);
  }

  public int signum() {
    return numerator.signum();
  }

  FloatConstant negate() {
    return new FloatConstant(numerator.negate(), denominator, exponent);
  }

  FloatConstant add(FloatConstant other) {
    if (signum() == 0 || other.signum() == 0) {
      return signum() == 0 ? other : this;
    }
    long gap = log2() - other.log2();
    if (Math.abs(gap) > 2L * EXACT_BITS) {
      return gap > 0 ? this : other;
    }
    long low = Math.min(exponent, other.exponent);
    BigInteger left = numerator.multiply(other.denominator).shiftLeft((int) (exponent - low));
    BigInteger right =
        other.numerator.multiply(denominator).shiftLeft((int) (other.exponent - low));
    return reduced(left.add(right), denominator.multiply(other.denominator), low);
  }

  FloatConstant subtract(FloatConstant other) {
    return add(other.negate());
  }

  FloatConstant multiply(FloatConstant other) {
    return reduced(
        numerator.multiply(other.numerator),
        denominator.multiply(other.denominator),
        exponent + other.exponent);
  }

  /** The quotient; the divisor must not be zero. */
  FloatConstant divide(FloatConstant other) {
    return reduced(
        numerator.multiply(other.denominator),
        denominator.multiply(other.numerator),
        exponent - other.exponent);
  }

  /** The same value as an integer, or null if it has a fraction or is absurdly large. */
  @Nullable BigInteger toInteger() {
    boolean whole = denominator.equals(BigInteger.ONE) && exponent >= 0 && exponent <= EXACT_BITS;
    return whole ? numerator.shiftLeft((int) exponent) : null;
  }

  /** The nearest float64, or an infinity. Never negative zero. */
  public double doubleValue() {
    return rounded(53, Double.MIN_EXPONENT - 52).dyadicValue();
  }

  /** The nearest float32, rounded once, or an infinity. */
  public float floatValue() {
    return (float) rounded(24, Float.MIN_EXPONENT - 23).dyadicValue();
  }

  private double dyadicValue() {
    return Math.scalb(numerator.doubleValue(), (int) Math.min(exponent, EXACT_BITS));
  }

  @Override
  public int compareTo(FloatConstant other) {
    return subtract(other).signum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FloatConstant that
        && exponent == that.exponent
        && numerator.equals(that.numerator)
        && denominator.equals(that.denominator);
  }

  @Override
  public int hashCode() {
    return 31 * numerator.hashCode() + Long.hashCode(exponent);
  }

  /** Go's {@code %.6g}, with more digits if that would hide a fraction. */
  @Override
  public String toString() {
    if (signum() == 0) {
      return "0";
    }
    long scale = (long) (log2() * Math.log10(2));
    double scaled = divide(decimal(BigInteger.ONE, scale)).doubleValue();
    String brief = general(new BigDecimal(scaled).round(new MathContext(MESSAGE_DIGITS)), scale, 6);
    double nearest = doubleValue();
    boolean hidesFraction = !brief.contains(".") && toInteger() == null;
    return hidesFraction && Double.isFinite(nearest) && nearest != 0
        ? general(BigDecimal.valueOf(nearest), 0, 21)
        : brief;
  }

  private static String general(BigDecimal value, long scale, int plainBelow) {
    BigDecimal digits = value.stripTrailingZeros();
    int lead = digits.precision() - digits.scale() - 1;
    long power = lead + scale;
    if (power >= -4 && power < plainBelow) {
      return digits.scaleByPowerOfTen((int) scale).toPlainString();
    }
    return digits.scaleByPowerOfTen(-lead).toPlainString()
        + (power < 0 ? "e-" : "e+")
        + (Math.abs(power) < 10 ? "0" : "")
        + Math.abs(power);
  }
}
