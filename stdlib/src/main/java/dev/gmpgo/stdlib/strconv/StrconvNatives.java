package dev.gmpgo.stdlib.strconv;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Str;

/** The arithmetic of package strconv. */
public final class StrconvNatives {
  /** The length of the most negative int64. */
  private static final int LONGEST_DECIMAL = 20;

  /** A float64 has fewer digits than this, on either side of its point. */
  private static final int MOST_DIGITS = 1100;

  private StrconvNatives() {}

  public static Str formatDecimal(long value) {
    byte[] text = new byte[value == (short) value ? 8 : LONGEST_DECIMAL];
    int start = text.length;
    long negated = value < 0 ? value : -value;
    do {
      text[--start] = (byte) ('0' - negated % 10);
      negated /= 10;
    } while (negated != 0);
    if (value < 0) {
      text[--start] = '-';
    }
    return new Str(text, start, text.length - start);
  }

  public static long floatBits(double value, long bitSize) {
    return bitSize == Float.SIZE
        ? Integer.toUnsignedLong(Float.floatToRawIntBits((float) value))
        : Double.doubleToRawLongBits(value);
  }

  public static Str shortestDigits(Context context, double value, long bitSize) {
    return digitsAndPoint(context, Decimal.shortest(value, bitSize == Float.SIZE));
  }

  public static Str significantDigits(Context context, double value, long count) {
    return digitsAndPoint(context, Decimal.significant(value, (int) Math.min(count, MOST_DIGITS)));
  }

  public static Str fixedDigits(Context context, double value, long places) {
    return digitsAndPoint(context, Decimal.fixed(value, (int) Math.min(places, MOST_DIGITS)));
  }

  public static double nearestFloat(Str text, long bitSize) {
    return bitSize == Float.SIZE
        ? Float.parseFloat(text.toString())
        : Double.parseDouble(text.toString());
  }

  private static Str digitsAndPoint(Context context, Decimal decimal) {
    context.setWord(1, decimal.digits().length() + decimal.exponent());
    return Str.ofLatin1(decimal.digits());
  }
}
