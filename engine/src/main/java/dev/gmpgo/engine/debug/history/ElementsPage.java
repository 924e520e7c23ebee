package dev.gmpgo.engine.debug.history;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The elements of some short arrays of one class, end to end, or of a stretch of a long one. */
final class ElementsPage implements Page {
  /** One changed element has them all copied, but each page costs a little in every snapshot. */
  static final int MOST_ELEMENTS = 8192;

  private static final int ARRAY_BYTES = 20;

  private final Object[] arrays;

  /** Where the stretch begins; 0 for short arrays. */
  private final int from;

  private final int length;
  private final int elementBytes;

  /** Null until the page has been refreshed. */
  private final @Nullable Object copy;

  private ElementsPage(
      Object[] arrays, int from, int length, int elementBytes, @Nullable Object copy) {
    this.arrays = arrays;
    this.from = from;
    this.length = length;
    this.elementBytes = elementBytes;
    this.copy = copy;
  }

  /** A page that has yet to be refreshed, of so many elements in all. */
  static ElementsPage blank(Shapes.Shape shape, Object[] arrays, int from, int length) {
    return new ElementsPage(arrays, from, length, shape.elementBytes, null);
  }

  @Override
  public Page refreshed() {
    if (copy != null && isCurrent(copy)) {
      return this;
    }
    Object now = Array.newInstance(arrays[0].getClass().getComponentType(), length);
    int at = 0;
    for (Object array : arrays) {
      int count = countOf(array);
      System.arraycopy(array, from, now, at, count);
      at += count;
    }
    return new ElementsPage(arrays, from, length, elementBytes, now);
  }

  private boolean isCurrent(Object saved) {
    fetch();
    int at = 0;
    for (Object array : arrays) {
      int count = countOf(array);
      if (!isSame(array, from, saved, at, count)) {
        return false;
      }
      at += count;
    }
    return true;
  }

  @Override
  public void showChanges(Page former, Census census) {
    if (copy instanceof Object[] now && ((ElementsPage) former).copy instanceof Object[] before) {
      census.reachChanged(before, now);
    }
  }

  @Override
  public void restore() {
    fetch();
    int at = 0;
    for (int i = 0; copy != null && i < arrays.length; i++) {
      int count = countOf(arrays[i]);
      if (!isSame(arrays[i], from, copy, at, count)) {
        System.arraycopy(copy, at, arrays[i], from, count);
      }
      at += count;
    }
  }

  @Override
  public long bytes() {
    return (long) ARRAY_BYTES * arrays.length + (long) elementBytes * length;
  }

  /** Reads every array's length in a loop so tight that the cache misses overlap. */
  private void fetch() {
    int total = 0;
    for (Object array : arrays) {
      total += countOf(array);
    }
    if (total != length) {
      throw new IllegalStateException("a page has lost an array");
    }
  }

  private int countOf(Object array) {
    return Math.min(array instanceof byte[] bytes ? bytes.length : Array.getLength(array), length);
  }

  /** Bit for bit, and references by identity. */
  private static boolean isSame(Object array, int from, Object saved, int at, int count) {
    int end = from + count;
    if (array instanceof byte[] bytes) {
      return Arrays.equals(bytes, from, end, (byte[]) saved, at, at + count);
    } else if (array instanceof long[] longs) {
      return Arrays.equals(longs, from, end, (long[]) saved, at, at + count);
    } else if (array instanceof Object[] refs) {
      return isSame(refs, from, (Object[]) saved, at, count);
    } else if (array instanceof int[] ints) {
      return Arrays.equals(ints, from, end, (int[]) saved, at, at + count);
    } else if (array instanceof double[] doubles) {
      return isSame(doubles, from, (double[]) saved, at, count);
    } else if (array instanceof float[] floats) {
      return isSame(floats, from, (float[]) saved, at, count);
    } else if (array instanceof short[] shorts) {
      return Arrays.equals(shorts, from, end, (short[]) saved, at, at + count);
    } else if (array instanceof char[] chars) {
      return Arrays.equals(chars, from, end, (char[]) saved, at, at + count);
    }
    return Arrays.equals((boolean[]) array, from, end, (boolean[]) saved, at, at + count);
  }

  private static boolean isSame(Object[] array, int from, Object[] saved, int at, int count) {
    for (int i = 0; i < count; i++) {
      if (array[from + i] != saved[at + i]) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSame(double[] array, int from, double[] saved, int at, int count) {
    for (int i = 0; i < count; i++) {
      if (Double.doubleToRawLongBits(array[from + i])
          != Double.doubleToRawLongBits(saved[at + i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSame(float[] array, int from, float[] saved, int at, int count) {
    for (int i = 0; i < count; i++) {
      if (Float.floatToRawIntBits(array[from + i]) != Float.floatToRawIntBits(saved[at + i])) {
        return false;
      }
    }
    return true;
  }
}
