package dev.gmpgo.vm.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** UTF-8 by Go's rule, in which each byte of a bad sequence reads as one U+FFFD. */
public final class Runes {
  private static final int REPLACEMENT = 0xfffd;
  private static final long INVALID = 1L << 32 | REPLACEMENT;

  private Runes() {}

  /** The rune at an index below the string's length, with its width in the upper 32 bits. */
  public static long decode(Str s, long index) {
    int at = s.offset + (int) index;
    int first = s.bytes[at];
    // The mask shows HotSpot that the width is 1, so the next index need not wait for the byte.
    return first >= 0 ? (1L << 32) + (first & 0x7f) : decodeWide(s.bytes, at, s.end());
  }

  /**
   * Most runes that are not ASCII take two or three bytes, and with no loop HotSpot inlines this.
   */
  private static long decodeWide(byte[] bytes, int at, int end) {
    if (end - at >= 3 && (bytes[at + 1] & 0xc0) == 0x80) {
      int two = (bytes[at] & 0x1f) << 6 | (bytes[at + 1] & 0x3f);
      if ((bytes[at] & 0xe0) == 0xc0 && two >= 0x80) {
        return 2L << 32 | two;
      }
      int three = two << 6 | (bytes[at + 2] & 0x3f);
      if ((bytes[at] & 0xf0) == 0xe0 && (bytes[at + 2] & 0xc0) == 0x80 && takesThree(three)) {
        return 3L << 32 | three;
      }
    }
    return decodeAny(bytes, at, end);
  }

  private static boolean takesThree(int rune) {
    return rune >= 0x800 && (rune & 0xf800) != 0xd800;
  }

  private static long decodeAny(byte[] bytes, int at, int end) {
    int width = Integer.numberOfLeadingZeros(~bytes[at] << 24);
    if (width < 2 || width > 4 || width > end - at) {
      return INVALID;
    }
    int rune = bytes[at] & (0x7f >> width);
    for (int i = at + 1; i < at + width; i++) {
      if ((bytes[i] & 0xc0) != 0x80) {
        return INVALID;
      }
      rune = rune << 6 | (bytes[i] & 0x3f);
    }
    return isValid(rune) && width(rune) == width ? (long) width << 32 | rune : INVALID;
  }

  /** The conversion {@code string(r)}. */
  public static Str toString(long rune) {
    byte[] bytes = new byte[4];
    return new Str(bytes, 0, encode(rune, bytes, 0));
  }

  /** The conversion {@code string(runes)}. */
  public static Str join(@Nullable Slice given) {
    if (given == null) {
      return Str.EMPTY;
    }
    Slice runes = Slices.plain(given);
    int[] array = (int[]) runes.array;
    byte[] bytes = new byte[runes.length + 4];
    int size = 0;
    for (int i = 0; i < runes.length; i++) {
      if (bytes.length - size < 4) {
        bytes = Arrays.copyOf(bytes, 2 * bytes.length);
      }
      size += encode(array[runes.offset + i], bytes, size);
    }
    return new Str(bytes, 0, size);
  }

  /** The conversion {@code []rune(s)}. */
  public static Slice split(@Nullable Str string) {
    Str s = Str.orEmpty(string);
    int[] runes = new int[s.length];
    int count = 0;
    for (int at = 0; at < s.length; ) {
      long decoded = decode(s, at);
      runes[count++] = (int) decoded;
      at += (int) (decoded >>> 32);
    }
    return Slice.wrap(runes, count);
  }

  private static int encode(long value, byte[] out, int at) {
    int rune = isValid(value) ? (int) value : REPLACEMENT;
    int width = width(rune);
    for (int i = width - 1; i > 0; i--) {
      out[at + i] = (byte) (0x80 | (rune & 0x3f));
      rune >>= 6;
    }
    out[at] = (byte) (width == 1 ? rune : (0xff00 >> width) | rune);
    return width;
  }

  private static int width(int rune) {
    return rune < 0x80 ? 1 : rune < 0x800 ? 2 : rune < 0x10000 ? 3 : 4;
  }

  private static boolean isValid(long rune) {
    return rune >= 0 && rune <= 0x10ffff && (rune < 0xd800 || rune > 0xdfff);
  }
}
