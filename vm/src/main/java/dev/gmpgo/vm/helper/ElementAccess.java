package dev.gmpgo.vm.helper;

import dev.gmpgo.vm.value.Elements;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Overlay;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes for each {@link dev.gmpgo.vm.bytecode.Element}, whose name ends the method's, at
 * an index or past the offset of a {@linkplain Windows window}'s base. A store needs no sign, so
 * the signed one serves both. A nil slice fails its bounds check before it is read. Until a program
 * has an {@link Overlay}, HotSpot makes of each test for one what it would make of a cast.
 */
public final class ElementAccess {
  private ElementAccess() {}

  public static long getI8(Slice s, long index) {
    int place = Slice.place(s, index);
    return (byte) Elements.getByte(s.array, place);
  }

  public static long getAtI8(Slice base, int checked) {
    return (byte) Elements.getByte(base.array, base.offset + checked);
  }

  public static void setI8(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    Elements.setByte(s.array, place, value);
  }

  public static void setAtI8(Slice base, int checked, long value) {
    Elements.setByte(base.array, base.offset + checked, value);
  }

  public static long getU8(Slice s, long index) {
    int place = Slice.place(s, index);
    return Elements.getByte(s.array, place);
  }

  public static long getAtU8(Slice base, int checked) {
    return Elements.getByte(base.array, base.offset + checked);
  }

  public static long getI16(Slice s, long index) {
    int place = Slice.place(s, index);
    return readShort(s.array, place);
  }

  public static long getAtI16(Slice base, int checked) {
    return readShort(base.array, base.offset + checked);
  }

  public static void setI16(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    putShort(s.array, place, value);
  }

  public static void setAtI16(Slice base, int checked, long value) {
    putShort(base.array, base.offset + checked, value);
  }

  public static long getU16(Slice s, long index) {
    int place = Slice.place(s, index);
    return readShort(s.array, place) & 0xffffL;
  }

  public static long getAtU16(Slice base, int checked) {
    return readShort(base.array, base.offset + checked) & 0xffffL;
  }

  public static long getI32(Slice s, long index) {
    int place = Slice.place(s, index);
    return readInt(s.array, place);
  }

  public static long getAtI32(Slice base, int checked) {
    return readInt(base.array, base.offset + checked);
  }

  public static void setI32(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    putInt(s.array, place, value);
  }

  public static void setAtI32(Slice base, int checked, long value) {
    putInt(base.array, base.offset + checked, value);
  }

  public static long getU32(Slice s, long index) {
    int place = Slice.place(s, index);
    return readInt(s.array, place) & 0xffffffffL;
  }

  public static long getAtU32(Slice base, int checked) {
    return readInt(base.array, base.offset + checked) & 0xffffffffL;
  }

  public static long getI64(Slice s, long index) {
    int place = Slice.place(s, index);
    return readLong(s.array, place);
  }

  public static long getAtI64(Slice base, int checked) {
    return readLong(base.array, base.offset + checked);
  }

  public static void setI64(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    putLong(s.array, place, value);
  }

  public static void setAtI64(Slice base, int checked, long value) {
    putLong(base.array, base.offset + checked, value);
  }

  public static double getF32(Slice s, long index) {
    int place = Slice.place(s, index);
    return readFloat(s.array, place);
  }

  public static double getAtF32(Slice base, int checked) {
    return readFloat(base.array, base.offset + checked);
  }

  public static void setF32(Slice s, long index, double value) {
    int place = Slice.place(s, index);
    putFloat(s.array, place, value);
  }

  public static void setAtF32(Slice base, int checked, double value) {
    putFloat(base.array, base.offset + checked, value);
  }

  public static double getF64(Slice s, long index) {
    int place = Slice.place(s, index);
    return readDouble(s.array, place);
  }

  public static double getAtF64(Slice base, int checked) {
    return readDouble(base.array, base.offset + checked);
  }

  public static void setF64(Slice s, long index, double value) {
    int place = Slice.place(s, index);
    putDouble(s.array, place, value);
  }

  public static void setAtF64(Slice base, int checked, double value) {
    putDouble(base.array, base.offset + checked, value);
  }

  public static @Nullable Object getREF(Slice s, long index) {
    int place = Slice.place(s, index);
    return Elements.getRef(s.array, place);
  }

  public static @Nullable Object getAtREF(Slice base, int checked) {
    return Elements.getRef(base.array, base.offset + checked);
  }

  public static void setREF(Slice s, long index, @Nullable Object value) {
    int place = Slice.place(s, index);
    Elements.setRef(s.array, place, value);
  }

  public static void setAtREF(Slice base, int checked, @Nullable Object value) {
    Elements.setRef(base.array, base.offset + checked, value);
  }

  // These are apart so that each method stays within the 35 bytes that HotSpot always inlines.

  private static long readShort(Object array, int place) {
    return array instanceof short[] elements ? elements[place] : ((Overlay) array).getWord(place);
  }

  private static long readInt(Object array, int place) {
    return array instanceof int[] elements ? elements[place] : ((Overlay) array).getWord(place);
  }

  private static long readLong(Object array, int place) {
    return array instanceof long[] elements ? elements[place] : ((Overlay) array).getWord(place);
  }

  private static double readFloat(Object array, int place) {
    return array instanceof float[] elements
        ? Numbers.widen(elements[place])
        : Double.longBitsToDouble(((Overlay) array).getWord(place));
  }

  private static double readDouble(Object array, int place) {
    return array instanceof double[] elements
        ? elements[place]
        : Double.longBitsToDouble(((Overlay) array).getWord(place));
  }

  private static void putShort(Object array, int place, long value) {
    if (array instanceof short[] elements) {
      elements[place] = (short) value;
    } else {
      ((Overlay) array).setWord(place, value);
    }
  }

  private static void putInt(Object array, int place, long value) {
    if (array instanceof int[] elements) {
      elements[place] = (int) value;
    } else {
      ((Overlay) array).setWord(place, value);
    }
  }

  private static void putLong(Object array, int place, long value) {
    if (array instanceof long[] elements) {
      elements[place] = value;
    } else {
      ((Overlay) array).setWord(place, value);
    }
  }

  private static void putFloat(Object array, int place, double value) {
    if (array instanceof float[] elements) {
      elements[place] = Numbers.narrow(value);
    } else {
      putInView(array, place, value);
    }
  }

  private static void putDouble(Object array, int place, double value) {
    if (array instanceof double[] elements) {
      elements[place] = value;
    } else {
      putInView(array, place, value);
    }
  }

  private static void putInView(Object view, int place, double value) {
    ((Overlay) view).setWord(place, Double.doubleToRawLongBits(value));
  }
}
