package dev.gmpgo.vm.value;

import org.jspecify.annotations.Nullable;

/** A complex number of either size. */
public final class Complex {
  private final double real;
  private final double imag;

  public Complex(double real, double imag) {
    this.real = real;
    this.imag = imag;
  }

  public static double real(@Nullable Complex z) {
    return z == null ? 0 : z.real;
  }

  public static double imag(@Nullable Complex z) {
    return z == null ? 0 : z.imag;
  }

  public static boolean equal(@Nullable Complex a, @Nullable Complex b) {
    return real(a) == real(b) && imag(a) == imag(b);
  }

  public static Complex add(@Nullable Complex a, @Nullable Complex b) {
    return new Complex(real(a) + real(b), imag(a) + imag(b));
  }

  public static Complex subtract(@Nullable Complex a, @Nullable Complex b) {
    return new Complex(real(a) - real(b), imag(a) - imag(b));
  }

  public static Complex multiply(@Nullable Complex a, @Nullable Complex b) {
    return new Complex(
        real(a) * real(b) - imag(a) * imag(b), real(a) * imag(b) + imag(a) * real(b));
  }

  public static Complex negate(@Nullable Complex z) {
    return new Complex(-real(z), -imag(z));
  }

  public static Complex roundTo64(@Nullable Complex z) {
    return new Complex((float) real(z), (float) imag(z));
  }

  /** Smith's method, which scales by the divisor's larger part to avoid needless overflow. */
  public static Complex divide(@Nullable Complex dividend, @Nullable Complex divisor) {
    double a = real(dividend);
    double b = imag(dividend);
    double c = real(divisor);
    double d = imag(divisor);
    Complex quotient;
    if (Math.abs(c) >= Math.abs(d)) {
      double ratio = d / c;
      double scale = c + ratio * d;
      quotient = new Complex((a + b * ratio) / scale, (b - a * ratio) / scale);
    } else {
      double ratio = c / d;
      double scale = d + ratio * c;
      quotient = new Complex((a * ratio + b) / scale, (b * ratio - a) / scale);
    }
    boolean lost = Double.isNaN(quotient.real) && Double.isNaN(quotient.imag);
    return lost ? limit(a, b, c, d, quotient) : quotient;
  }

  /** The infinities and zeros that C99's annex G asks for where the formula gives NaN. */
  private static Complex limit(double a, double b, double c, double d, Complex otherwise) {
    double infinity = Double.POSITIVE_INFINITY;
    if (c == 0 && d == 0 && !(Double.isNaN(a) && Double.isNaN(b))) {
      return new Complex(Math.copySign(infinity, c) * a, Math.copySign(infinity, c) * b);
    }
    if (isInfinite(a, b) && Double.isFinite(c) && Double.isFinite(d)) {
      return scaledProduct(infinity, direction(a), direction(b), c, d);
    }
    if (isInfinite(c, d) && Double.isFinite(a) && Double.isFinite(b)) {
      return scaledProduct(0, a, b, direction(c), direction(d));
    }
    return otherwise;
  }

  private static Complex scaledProduct(double scale, double a, double b, double c, double d) {
    return new Complex(scale * (a * c + b * d), scale * (b * c - a * d));
  }

  private static boolean isInfinite(double real, double imag) {
    return Double.isInfinite(real) || Double.isInfinite(imag);
  }

  private static double direction(double part) {
    return Math.copySign(Double.isInfinite(part) ? 1.0 : 0.0, part);
  }
}
