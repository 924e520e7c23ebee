package dev.gmpgo.vm.helper;

import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import dev.gmpgo.vm.value.Str;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What translated code does with a <em>window</em>: the slice or string {@code base[start :
 * start+length]}, held as those three values. The base's own length means nothing, and it is nil
 * only if the window is.
 *
 * <p>When an append moves the elements, the new base is shifted back by {@code start}, so that it
 * alone changes. Its offset and capacity may then have wrapped round, which undoes itself.
 */
public final class Windows {
  private Windows() {}

  public static Slice slice(Slice base, int start, int length) {
    return new Slice(base.array, base.offset + start, length, base.capacity - start);
  }

  public static Str string(@Nullable Str base, int start, int length) {
    Str present = Str.orEmpty(base);
    return new Str(present.bytes, present.offset + start, length);
  }

  /** As {@link #slice}, for one that may be nil, or the very base. */
  public static @Nullable Slice wholeSlice(@Nullable Slice base, int start, int length) {
    return base == null || (start == 0 && length == base.length)
        ? base
        : slice(base, start, length);
  }

  public static @Nullable Str wholeString(@Nullable Str base, int start, int length) {
    return start == 0 && length == Str.len(base) ? base : string(base, start, length);
  }

  /** A base for the same window with a start of zero, as a field or a cell keeps it. */
  public static @Nullable Slice rebased(@Nullable Slice base, int start, int length) {
    return start == 0 || base == null ? base : slice(base, start, length);
  }

  /** The conversion {@code string(b)}. */
  public static Str copiedString(@Nullable Slice base, int start, int length) {
    return base == null ? Str.EMPTY : Str.ofBytes(slice(base, start, length));
  }

  /** Likewise, for a string that will be dropped before the bytes change. */
  public static Str lentString(@Nullable Slice base, int start, int length) {
    return (base != null && base.array instanceof byte[] bytes)
        ? new Str(bytes, base.offset + start, length)
        : copiedString(base, start, length);
  }

  public static int capacity(@Nullable Slice base, int start) {
    return base == null ? 0 : base.capacity - start;
  }

  /** The base of the slice that a pointer leads to. */
  public static @Nullable Slice pointeeBase(Pointer pointer) {
    return (Slice) (pointer instanceof Cell cell ? cell.ref : pointer.getRef());
  }

  public static int pointeeLength(Pointer pointer, @Nullable Slice base) {
    return pointer instanceof Cell cell ? cell.sliceLength(base) : Slice.len(base);
  }

  public static void setPointee(Pointer pointer, @Nullable Slice base, int length) {
    if (pointer instanceof Cell cell) {
      cell.setSlice(base, length);
    } else {
      pointer.setRef(base == null ? null : slice(base, 0, length));
    }
  }

  /** Checks the bounds of a slice expression, and returns the length of its result. */
  public static int sliceLength(
      @Nullable Slice base, int start, long low, long high, boolean ofArray) {
    int capacity = capacity(base, start);
    if ((low | high | (high - low) | (capacity - high)) < 0) {
      throw Faults.slice(low, high, capacity, ofArray, 0);
    }
    return (int) (high - low);
  }

  /** Likewise if it begins at zero, which takes one comparison. */
  public static int prefixLength(@Nullable Slice base, int start, long high, boolean ofArray) {
    int capacity = capacity(base, start);
    try {
      return (int) Objects.checkIndex(high, (capacity & 0xffffffffL) + 1);
    } catch (IndexOutOfBoundsException e) {
      throw Faults.slice(0, high, capacity, ofArray, 0);
    }
  }

  public static int substringLength(int length, long low, long high) {
    if ((low | high | (high - low) | (length - high)) < 0) {
      throw Faults.slice(low, high, length, true, 0);
    }
    return (int) (high - low);
  }

  public static long byteAt(Str base, int checked) {
    return base.bytes[base.offset + checked] & 0xffL;
  }

  /** Whether a string equals a short constant, given as its length and {@link Str#packed} bytes. */
  public static boolean spells(Str base, int start, int length, int wanted, long packed) {
    return length == wanted && Str.packed(base, start, wanted) == packed;
  }

  /** A base with room for {@code count} more elements, whose type may be null for bytes. */
  public static Slice extend(
      @Nullable Slice base, int start, int length, int count, @Nullable Type elem) {
    return base != null && length <= base.capacity - start - count
        ? base
        : grown(base, start, length, count, elem);
  }

  /**
   * Whether {@link #extend} would give the same base. With the length alone on one side, HotSpot
   * computes the other ahead of a loop.
   */
  public static boolean hasRoom(@Nullable Slice base, int start, int length, int count) {
    return base != null && length <= base.capacity - start - count;
  }

  /**
   * The start of the window that is a {@linkplain Slice#row row} of this length. Its capacity means
   * nothing, so it may only be indexed.
   */
  public static int rowStart(Slice base, int checked, int length) {
    return (base.offset + checked) * length - base.offset;
  }

  /** The row itself. */
  public static Slice rowAt(Slice base, int checked, int length) {
    return new Slice(base.array, (base.offset + checked) * length, length, length);
  }

  public static @Nullable Slice appendBytes(
      @Nullable Slice base, int start, int length, @Nullable Slice more, int from, int count) {
    return (more == null || count == 0)
        ? base
        : appendFrom(base, start, length, more.array, more.offset + from, count);
  }

  public static @Nullable Slice appendSlice(
      @Nullable Slice base,
      int start,
      int length,
      @Nullable Slice more,
      int from,
      int count,
      Type elem) {
    if (more == null || count == 0) {
      return base;
    }
    Slice roomy = extend(base, start, length, count, elem);
    Slices.move(
        more.array, more.offset + from, roomy.array, roomy.offset + start + length, count, elem);
    return roomy;
  }

  public static @Nullable Slice appendString(
      @Nullable Slice base, int start, int length, @Nullable Str more, int from, int count) {
    return (more == null || count == 0)
        ? base
        : appendFrom(base, start, length, more.bytes, more.offset + from, count);
  }

  public static long copy(
      @Nullable Slice base,
      int start,
      int length,
      @Nullable Slice source,
      int from,
      int available,
      Type elem) {
    if (base == null || source == null) {
      return 0;
    }
    int count = Math.min(length, available);
    Slices.move(source.array, source.offset + from, base.array, base.offset + start, count, elem);
    return count;
  }

  public static long copyBytes(
      @Nullable Slice base,
      int start,
      int length,
      @Nullable Slice source,
      int from,
      int available) {
    return (base == null || source == null)
        ? 0
        : copyFrom(base, start, source.array, source.offset + from, Math.min(length, available));
  }

  public static long copyString(
      @Nullable Slice base, int start, int length, @Nullable Str source, int from, int available) {
    return (base == null || source == null)
        ? 0
        : copyFrom(base, start, source.bytes, source.offset + from, Math.min(length, available));
  }

  private static Slice appendFrom(
      @Nullable Slice base, int start, int length, Object bytes, int place, int count) {
    Slice roomy = extend(base, start, length, count, null);
    Slices.moveBytes(bytes, place, roomy.array, roomy.offset + start + length, count);
    return roomy;
  }

  private static int copyFrom(Slice base, int start, Object bytes, int place, int count) {
    Slices.moveBytes(bytes, place, base.array, base.offset + start, count);
    return count;
  }

  private static Slice grown(
      @Nullable Slice base, int start, int length, int count, @Nullable Type elem) {
    if (length > capacity(base, start)) {
      // A race has paired the length with another array.
      throw Faults.slice(0, length, capacity(base, start), false, 0);
    }
    Slice moved = Slices.extend(base == null ? null : slice(base, start, length), count, elem);
    return start == 0 ? moved : slice(moved, -start, 0);
  }
}
