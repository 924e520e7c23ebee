package dev.gmpgo.stdlib.strconv;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Str;

/** The arithmetic of package strconv. */
public final class StrconvNatives {
  /** The length of the most negative int64. */
  private static final int LONGEST_DECIMAL = 20;

  /** A float64 has fewer digits than this, on either side of its point. */
  private static final int MOST_DIGITS = 1100;

  private static final int MOST_EXACT_DIGITS = 15;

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
    if (bitSize == Float.SIZE) {
      return Float.parseFloat(text.toString());
    }
    double quick = shortDecimal(text);
    return Double.isNaN(quick) ? Double.parseDouble(text.toString()) : quick;
  }

  /**
   * The value of a few digits with perhaps a minus and a point, or else NaN. Both the digits and
   * the power of ten are then exact as doubles, so one division rounds rightly.
   */
  private static double shortDecimal(Str text) {
    if (text.length > MOST_EXACT_DIGITS) {
      return Double.NaN;
    }
    boolean isNegative = text.bytes[text.offset] == '-';
    long digits = 0;
    long scale = 0;
    for (int at = text.offset + (isNegative ? 1 : 0); at < text.end(); at++) {
      byte c = text.bytes[at];
      if (c == '.') {
        scale = 1;
      } else if (c >= '0' && c <= '9') {
        digits = 10 * digits + (c - '0');
        scale *= 10;
      } else {
        return Double.NaN;
      }
    }
    double size = (double) digits / (double) Math.max(scale, 1);
    return isNegative ? -size : size;
  }

  private static Str digitsAndPoint(Context context, Decimal decimal) {
    context.setWord(1, decimal.digits().length() + decimal.exponent());
    return Str.ofLatin1(decimal.digits());
  }
}
