package dev.gmpgo.stdlib.math;

import dev.gmpgo.vm.value.Numbers;

/** The operations of package math that IEEE 754 defines exactly. */
public final class FloatNatives {
  /** What {@code math.NaN} gives. */
  static final double NAN = Double.longBitsToDouble(0x7ff8_0000_0000_0001L);

  private static final int FRACTION_BITS = 52;

  private FloatNatives() {}

  public static long Float64bits(double f) {
    return Double.doubleToRawLongBits(f);
  }

  public static double Float64frombits(long b) {
    return Double.longBitsToDouble(b);
  }

  public static long Float32bits(double f) {
    return Numbers.float32Bits(f);
  }

  public static double Float32frombits(int b) {
    return Numbers.float32FromBits(b);
  }

  public static double Inf(long sign) {
    return sign < 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
  }

  public static double Abs(double x) {
    return Math.abs(x);
  }

  public static double Copysign(double f, double sign) {
    return Math.copySign(f, sign);
  }

  public static double Sqrt(double x) {
    return Math.sqrt(x);
  }

  public static double FMA(double x, double y, double z) {
    return Math.fma(x, y, z);
  }

  public static double Floor(double x) {
    return Math.floor(x);
  }

  public static double Ceil(double x) {
    return Math.ceil(x);
  }

  public static double RoundToEven(double x) {
    return Math.rint(x);
  }

  public static double Mod(double x, double y) {
    return x % y;
  }

  public static double Remainder(double x, double y) {
    return Math.IEEEremainder(x, y);
  }

  public static double Nextafter(double x, double y) {
    return x == y ? x : Math.nextAfter(x, y);
  }

  public static double Nextafter32(double x, double y) {
    return x == y ? x : Math.nextAfter((float) x, y);
  }

  public static double Ldexp(double frac, long exp) {
    return Math.scalb(frac, (int) Math.max(Integer.MIN_VALUE, Math.min(exp, Integer.MAX_VALUE)));
  }

  public static int Ilogb(double x) {
    if (x == 0) {
      return Integer.MIN_VALUE;
    }
    if (Math.abs(x) < Double.MIN_NORMAL) {
      return Math.getExponent(x * (1L << FRACTION_BITS)) - FRACTION_BITS;
    }
    return Double.isFinite(x) ? Math.getExponent(x) : Integer.MAX_VALUE;
  }
}
