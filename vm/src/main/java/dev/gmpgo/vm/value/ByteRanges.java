package dev.gmpgo.vm.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Compares, hashes and searches the bytes of strings, several at a time. Most strings are so short
 * that a loop over their bytes, or the JDK's vectorised comparison, would spend longer starting
 * than working.
 */
public final class ByteRanges {
  /** From this length the JDK is faster. */
  private static final int LONG = 32;

  /** From this length a search repays the lookup of {@link Handles}, if it is made often. */
  private static final int FAR = 128;

  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * ONES;

  private ByteRanges() {}

  /** Apart, so that a program with no long strings does not pay for the lookup. */
  private static final class Handles {
    static final VarHandle WORDS =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
  }

  static boolean equal(byte[] a, int aFrom, byte[] b, int bFrom, int length) {
    if (length < Long.BYTES) {
      return length == 0 || few(a, aFrom, length) == few(b, bFrom, length);
    } else if (length >= LONG) {
      return Arrays.equals(a, aFrom, aFrom + length, b, bFrom, bFrom + length);
    }
    return compareWords(a, aFrom, b, bFrom, length) == 0;
  }

  /** Neither may be empty. */
  static int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
    int length = Math.min(aLength, bLength);
    if (length >= LONG) {
      return Arrays.compareUnsigned(a, aFrom, aFrom + aLength, b, bFrom, bFrom + bLength);
    }
    int order =
        length < Long.BYTES
            ? compareFew(a, aFrom, b, bFrom, length)
            : compareWords(a, aFrom, b, bFrom, length);
    return order != 0 ? order : aLength - bLength;
  }

  static long hash(byte[] bytes, int from, int length) {
    if (length < Long.BYTES) {
      return length == 0 ? 0 : few(bytes, from, length) + length * Equality.MULTIPLIER;
    }
    long hash = length;
    int last = from + length - Long.BYTES;
    for (int at = from; ; at = Math.min(at + Long.BYTES, last)) {
      hash = (hash ^ word(bytes, at)) * Equality.MULTIPLIER;
      hash ^= hash >>> 32;
      if (at == last) {
        return hash;
      }
    }
  }

  /** The first place from {@code from} that has the byte, or {@code end} if none before it does. */
  public static int find(byte[] bytes, int from, int end, byte wanted) {
    int at = from;
    if (end - from >= FAR) {
      for (; at <= end - Long.BYTES; at += Long.BYTES) {
        long matches = matches(word(bytes, at), wanted);
        if (matches != 0) {
          return at + (Long.numberOfLeadingZeros(matches) >> 3);
        }
      }
    }
    while (at < end && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  public static int count(byte[] bytes, int from, int end, byte wanted) {
    int count = 0;
    int at = from;
    if (end - from >= FAR) {
      for (; at <= end - Long.BYTES; at += Long.BYTES) {
        count += Long.bitCount(matches(word(bytes, at), wanted));
      }
    }
    for (; at < end; at++) {
      count += bytes[at] == wanted ? 1 : 0;
    }
    return count;
  }

  /** The top bit of each byte that is the one wanted. No carry passes between bytes. */
  private static long matches(long word, byte wanted) {
    long differences = word ^ ((wanted & 0xff) * ONES);
    return ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
  }

  /**
   * In a sort the lengths vary, so the jump in {@link #few} is hard to predict. The mask keeps
   * HotSpot from unrolling a loop that is so short.
   */
  private static int compareFew(byte[] a, int aFrom, byte[] b, int bFrom, int length) {
    for (int at = 0; ; at = (at + 1) & (Long.BYTES - 1)) {
      int order = (a[aFrom + at] & 0xff) - (b[bFrom + at] & 0xff);
      if (order != 0 || at == length - 1) {
        return order;
      }
    }
  }

  /** The last word overlaps the one before it. */
  private static int compareWords(byte[] a, int aFrom, byte[] b, int bFrom, int length) {
    int last = length - Long.BYTES;
    for (int at = 0; ; at = Math.min(at + Long.BYTES, last)) {
      long x = word(a, aFrom + at);
      long y = word(b, bFrom + at);
      if (x != y || at == last) {
        return Long.compareUnsigned(x, y);
      }
    }
  }

  /** One to seven bytes, some twice, as a number that tells ranges of one length apart. */
  static long few(byte[] bytes, int from, int length) {
    int last = from + length - 1;
    if (length < Integer.BYTES) {
      return (bytes[from] & 0xffL) << 16
          | (bytes[from + (length >> 1)] & 0xff) << 8
          | (bytes[last] & 0xff);
    }
    return four(bytes, from) << 32 | four(bytes, last - 3);
  }

  private static long four(byte[] bytes, int at) {
    return (bytes[at] & 0xffL) << 24
        | (bytes[at + 1] & 0xff) << 16
        | (bytes[at + 2] & 0xff) << 8
        | (bytes[at + 3] & 0xff);
  }

  private static long word(byte[] bytes, int at) {
    return (long) Handles.WORDS.get(bytes, at);
  }
}
