package dev.gmpgo.vm.value;

import java.util.Objects;

/**
 * The arithmetic on which Go and Java disagree. Where the specification leaves a conversion's
 * result open, it is what Go gives on amd64.
 */
public final class Numbers {
  private static final double TWO_TO_63 = 0x1p63;

  /** How many more bits the fraction of a float64 has than that of a float32. */
  private static final int EXTRA_FRACTION_BITS = 29;

  private Numbers() {}

  public static long divide(long a, long b) {
    return a / divisor(b);
  }

  public static long remainder(long a, long b) {
    return a % divisor(b);
  }

  public static long divideUnsigned(long a, long b) {
    return (a | b) >= 0 ? divide(a, b) : Long.divideUnsigned(a, divisor(b));
  }

  public static long remainderUnsigned(long a, long b) {
    return (a | b) >= 0 ? remainder(a, b) : Long.remainderUnsigned(a, divisor(b));
  }

  public static long shiftLeft(long value, long count) {
    return (count & ~63L) == 0 ? value << count : 0;
  }

  public static long shiftRight(long value, long count) {
    return value >> ((count & ~63L) == 0 ? count : 63);
  }

  public static long shiftRightUnsigned(long value, long count) {
    return (count & ~63L) == 0 ? value >>> count : 0;
  }

  public static long checkShift(long count) {
    if (count < 0) {
      throw Faults.runtimeError("negative shift amount");
    }
    return count;
  }

  /** HotSpot turns the JDK's check into one comparison, and two of ours into two. */
  public static int checkIndex(long index, int length) {
    try {
      return (int) Objects.checkIndex(index, length & 0xffffffffL);
    } catch (IndexOutOfBoundsException e) {
      throw Faults.index(index, length);
    }
  }

  public static boolean lessUnsigned(long a, long b) {
    return (a ^ Long.MIN_VALUE) < (b ^ Long.MIN_VALUE);
  }

  public static double unsignedToFloat64(long value) {
    return value >= 0 ? (double) value : 2.0 * (double) halveSticky(value);
  }

  public static double unsignedToFloat32(long value) {
    return value >= 0 ? (float) value : 2f * (float) halveSticky(value);
  }

  public static long toInt64(double value) {
    return value < TWO_TO_63 ? (long) value : Long.MIN_VALUE;
  }

  public static long toUint64(double value) {
    return value < TWO_TO_63 ? (long) value : toInt64(value - TWO_TO_63) | Long.MIN_VALUE;
  }

  public static long toInt32(double value) {
    return value < 0x1p31 ? (int) value : Integer.MIN_VALUE;
  }

  /** A float32 as it is held. The JVM's own conversion would make a signalling NaN quiet. */
  public static double widen(float value) {
    return Float.isNaN(value) ? widenNaN(Float.floatToRawIntBits(value)) : value;
  }

  /** Undoes {@link #widen}. */
  public static float narrow(double value) {
    return Double.isNaN(value) ? narrowNaN(Double.doubleToRawLongBits(value)) : (float) value;
  }

  public static long float32Bits(double value) {
    return Integer.toUnsignedLong(Float.floatToRawIntBits(narrow(value)));
  }

  public static double float32FromBits(long bits) {
    return widen(Float.intBitsToFloat((int) bits));
  }

  private static double widenNaN(int bits) {
    long sign = bits < 0 ? Long.MIN_VALUE : 0;
    long fraction = (bits & 0x7f_ffffL) << EXTRA_FRACTION_BITS;
    return Double.longBitsToDouble(sign | 0x7ff0_0000_0000_0000L | fraction);
  }

  private static float narrowNaN(long bits) {
    int sign = bits < 0 ? Integer.MIN_VALUE : 0;
    int fraction = (int) (bits >>> EXTRA_FRACTION_BITS) & 0x7f_ffff;
    return Float.intBitsToFloat(sign | 0x7f80_0000 | fraction);
  }

  /** Keeps the bit that is shifted out, so that rounding still sees it. */
  private static long halveSticky(long value) {
    return (value >>> 1) | (value & 1);
  }

  private static long divisor(long value) {
    if (value == 0) {
      throw Faults.runtimeError("integer divide by zero");
    }
    return value;
  }
}
