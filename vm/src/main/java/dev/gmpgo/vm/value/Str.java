package dev.gmpgo.vm.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A Go string: a range of bytes that are never written again, and need not be UTF-8. */
public final class Str {
  public static final Str EMPTY = new Str(new byte[0]);

  public final byte[] bytes;
  public final int offset;
  public final int length;

  /** Shares {@code bytes}. */
  public Str(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }

  /** Shares {@code bytes}. */
  public Str(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  public static Str of(String text) {
    return text.isEmpty() ? EMPTY : new Str(text.getBytes(UTF_8));
  }

  /** From a Java string that has one char for each byte. */
  public static Str ofLatin1(String bytes) {
    return bytes.isEmpty() ? EMPTY : new Str(bytes.getBytes(ISO_8859_1));
  }

  public static Str orEmpty(@Nullable Str s) {
    return s == null ? EMPTY : s;
  }

  /** Decodes as UTF-8. */
  public static String text(@Nullable Str s) {
    return orEmpty(s).toString();
  }

  public static int len(@Nullable Str s) {
    return s == null ? 0 : s.length;
  }

  public static int index(@Nullable Str s, long index) {
    if (s == null) {
      throw Faults.index(index, 0);
    }
    return s.bytes[s.offset + Numbers.checkIndex(index, s.length)] & 0xff;
  }

  public static Str slice(@Nullable Str string, long low, long high) {
    Str s = orEmpty(string);
    if (low < 0 || low > high || high > s.length) {
      throw Faults.slice(low, high, s.length, true);
    }
    return new Str(s.bytes, s.offset + (int) low, (int) (high - low));
  }

  public static @Nullable Str concat(@Nullable Str a, @Nullable Str b) {
    if (a == null || a.length == 0) {
      return b;
    }
    if (b == null || b.length == 0) {
      return a;
    }
    if (a.length + b.length < 0) {
      throw Faults.outOfMemory();
    }
    byte[] joined = new byte[a.length + b.length];
    System.arraycopy(a.bytes, a.offset, joined, 0, a.length);
    System.arraycopy(b.bytes, b.offset, joined, a.length, b.length);
    return new Str(joined);
  }

  public static boolean equal(@Nullable Str a, @Nullable Str b) {
    if (a == b) {
      return true;
    }
    if (a == null || b == null || a.length != b.length) {
      return len(a) == len(b);
    }
    return ByteRanges.equal(a.bytes, a.offset, b.bytes, b.offset, a.length);
  }

  public static int compare(@Nullable Str a, @Nullable Str b) {
    if (a == b) {
      return 0;
    } else if (a == null || b == null || a.length == 0 || b.length == 0) {
      return len(a) - len(b);
    }
    int first = (a.bytes[a.offset] & 0xff) - (b.bytes[b.offset] & 0xff);
    return first != 0
        ? first
        : ByteRanges.compare(a.bytes, a.offset, a.length, b.bytes, b.offset, b.length);
  }

  /** Whether it is not empty, and one number can stand for it among strings of its length. */
  public static boolean isShort(Str s) {
    return s.length > 0 && s.length < Long.BYTES;
  }

  /** That number, for a short part of a string. */
  public static long packed(Str s, int start, int length) {
    return ByteRanges.few(s.bytes, s.offset + start, length);
  }

  static long hash(@Nullable Str s) {
    return s == null ? 0 : ByteRanges.hash(s.bytes, s.offset, s.length);
  }

  /** The conversion {@code string(b)}, which copies. */
  public static Str ofBytes(@Nullable Slice b) {
    if (b == null) {
      return EMPTY;
    }
    return b.array instanceof byte[] bytes
        ? new Str(Arrays.copyOfRange(bytes, b.offset, b.offset + b.length))
        : new Str(Slices.plain(b).bytes());
  }

  /** The conversion {@code []byte(s)}, which copies. */
  public static Slice toBytes(@Nullable Str string) {
    Str s = orEmpty(string);
    return Slice.wrap(Arrays.copyOfRange(s.bytes, s.offset, s.end()), s.length);
  }

  /** The offset in {@link #bytes} just past the string. */
  public int end() {
    return offset + length;
  }

  @Override
  public String toString() {
    return new String(bytes, offset, length, UTF_8);
  }
}
