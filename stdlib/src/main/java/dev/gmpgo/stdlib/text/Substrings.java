package dev.gmpgo.stdlib.text;

import dev.gmpgo.vm.value.ByteRanges;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;

/** Finds one string in another, in either direction, in time that stays linear. */
final class Substrings {
  /** Up to this length a plain loop compares faster than the JDK, and no search can be slow. */
  private static final int SHORT = 16;

  /** How many near misses of a long pattern are borne before hashing takes over. */
  private static final int PATIENCE = 32;

  private static final long HASH_BASE = 1_000_003;
  private static final long HASH_MODULUS = Integer.MAX_VALUE;

  private Substrings() {}

  /** The first offset with the pattern, going from {@code from} by {@code step} (±1), or -1. */
  static int find(Str text, Str pattern, int from, int step) {
    int last = text.length - pattern.length;
    if (pattern.length == 0) {
      return from;
    }
    byte first = pattern.bytes[pattern.offset];
    if (pattern.length == 1 && step > 0) {
      return findByte(text, first, from);
    }
    int misses = 0;
    for (int at = from; at >= 0 && at <= last; at += step) {
      at = nextWith(text, first, at, step, last);
      if (at < 0 || at > last) {
        break;
      } else if (isAt(text, pattern, at)) {
        return at;
      } else if (pattern.length > SHORT && ++misses > PATIENCE) {
        return findByHash(text, pattern, at, step);
      }
    }
    return -1;
  }

  static int findByte(Str text, byte wanted, int from) {
    int at = ByteRanges.find(text.bytes, text.offset + from, text.end(), wanted);
    return at < text.end() ? at - text.offset : -1;
  }

  static int countByte(Str text, byte wanted) {
    return ByteRanges.count(text.bytes, text.offset, text.end(), wanted);
  }

  /** The next offset that has the byte, or one outside 0 to {@code last}. */
  private static int nextWith(Str text, byte wanted, int from, int step, int last) {
    if (step > 0) {
      return ByteRanges.find(text.bytes, text.offset + from, text.offset + last + 1, wanted)
          - text.offset;
    }
    int at = from;
    while (at >= 0 && text.bytes[text.offset + at] != wanted) {
      at--;
    }
    return at;
  }

  /** The pattern must fit in the text at that offset. */
  static boolean isAt(Str text, Str pattern, int at) {
    int start = text.offset + at;
    if (pattern.length > SHORT) {
      return Arrays.equals(
          text.bytes, start, start + pattern.length, pattern.bytes, pattern.offset, pattern.end());
    }
    for (int i = 0; i < pattern.length; i++) {
      if (text.bytes[start + i] != pattern.bytes[pattern.offset + i]) {
        return false;
      }
    }
    return true;
  }

  /** Karp and Rabin's search. The window is hashed in the direction of travel. */
  private static int findByHash(Str text, Str pattern, int from, int step) {
    int rear = step > 0 ? 0 : pattern.length - 1;
    long wanted = 0;
    long window = 0;
    long rearWeight = 1;
    for (int i = 0; i < pattern.length; i++) {
      wanted = extend(wanted, byteAt(pattern, rear + i * step));
      window = extend(window, byteAt(text, from + rear + i * step));
      rearWeight = extend(rearWeight, 0);
    }
    for (int at = from; ; at += step) {
      if (window == wanted && isAt(text, pattern, at)) {
        return at;
      }
      int entering = at + rear + pattern.length * step;
      if (entering < 0 || entering >= text.length) {
        return -1;
      }
      window =
          extend(
              window,
              byteAt(text, entering) + byteAt(text, at + rear) * (HASH_MODULUS - rearWeight));
    }
  }

  private static long extend(long hash, long term) {
    return (hash * HASH_BASE + term) % HASH_MODULUS;
  }

  private static int byteAt(Str s, int at) {
    return s.bytes[s.offset + at] & 0xff;
  }
}
