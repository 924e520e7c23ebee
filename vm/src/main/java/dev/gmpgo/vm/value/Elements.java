package dev.gmpgo.vm.value;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.type.Storage;
import dev.gmpgo.vm.type.Type;
import org.jspecify.annotations.Nullable;

/** The Java arrays behind slices. */
public final class Elements {
  private Elements() {}

  /** Room for {@code count} elements. */
  static Object newArray(Type elem, int count) {
    Storage storage = elem.storage();
    if ((long) count * storage.leaves > Slice.MAX_LENGTH) {
      throw Faults.outOfMemory();
    }
    int length = count * storage.leaves;
    return switch (storage.leaf.element) {
      case I8, U8 -> new byte[length];
      case I16, U16 -> new short[length];
      case I32, U32 -> new int[length];
      case I64 -> new long[length];
      case F32 -> new float[length];
      case F64 -> new double[length];
      case REF -> new Object[length];
    };
  }

  /** The commonest kinds are apart from the rest, so that HotSpot inlines them. */
  public static long getWord(Object array, int place, Element element) {
    if (element == Element.I64 && array instanceof long[] longs) {
      return longs[place];
    } else if (element == Element.F64 && array instanceof double[] doubles) {
      return Double.doubleToRawLongBits(doubles[place]);
    } else if (element == Element.U32 && array instanceof int[] ints) {
      return ints[place] & 0xffffffffL;
    } else if (element == Element.I32 && array instanceof int[] ints) {
      return ints[place];
    }
    return getAnyWord(array, place, element);
  }

  public static void setWord(Object array, int place, Element element, long value) {
    if (element == Element.I64 && array instanceof long[] longs) {
      longs[place] = value;
    } else if (element == Element.F64 && array instanceof double[] doubles) {
      doubles[place] = Double.longBitsToDouble(value);
    } else if (array instanceof int[] ints) {
      ints[place] = (int) value;
    } else {
      setAnyWord(array, place, element, value);
    }
  }

  private static long getAnyWord(Object array, int place, Element element) {
    if (array instanceof Overlay overlay) {
      return overlay.getWord(place);
    }
    return switch (element) {
      case I8 -> ((byte[]) array)[place];
      case U8 -> ((byte[]) array)[place] & 0xff;
      case I16 -> ((short[]) array)[place];
      case U16 -> ((short[]) array)[place] & 0xffff;
      case I32 -> ((int[]) array)[place];
      case U32 -> ((int[]) array)[place] & 0xffffffffL;
      case I64 -> ((long[]) array)[place];
      case F32 -> Double.doubleToRawLongBits(Numbers.widen(((float[]) array)[place]));
      case F64 -> Double.doubleToRawLongBits(((double[]) array)[place]);
      case REF -> throw new ClassCastException("references read as words");
    };
  }

  private static void setAnyWord(Object array, int place, Element element, long value) {
    if (array instanceof Overlay overlay) {
      overlay.setWord(place, value);
      return;
    }
    switch (element) {
      case I8, U8 -> ((byte[]) array)[place] = (byte) value;
      case I16, U16 -> ((short[]) array)[place] = (short) value;
      case I32, U32 -> ((int[]) array)[place] = (int) value;
      case I64 -> ((long[]) array)[place] = value;
      case F32 -> ((float[]) array)[place] = Numbers.narrow(Double.longBitsToDouble(value));
      case F64 -> ((double[]) array)[place] = Double.longBitsToDouble(value);
      case REF -> throw new ClassCastException("references written as words");
    }
  }

  /** A short form of {@link #getWord}, which HotSpot inlines. */
  public static long getByte(Object array, int place) {
    return array instanceof byte[] bytes ? bytes[place] & 0xffL : ((Overlay) array).getWord(place);
  }

  public static void setByte(Object array, int place, long value) {
    if (array instanceof byte[] bytes) {
      bytes[place] = (byte) value;
    } else {
      ((Overlay) array).setWord(place, value);
    }
  }

  public static @Nullable Object getRef(Object array, int place) {
    return array instanceof Object[] refs ? refs[place] : ((Overlay) array).getRef(place);
  }

  public static void setRef(Object array, int place, @Nullable Object value) {
    if (array instanceof Overlay overlay) {
      overlay.setRef(place, value);
    } else {
      @Nullable Object[] refs = (Object[]) array;
      refs[place] = value;
    }
  }
}
