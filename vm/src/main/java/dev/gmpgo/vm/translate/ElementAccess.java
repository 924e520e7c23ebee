package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import org.jspecify.annotations.Nullable;

/**
 * Reads, writes and appends for each {@link dev.gmpgo.vm.bytecode.Element}, whose name ends the
 * method's. A store needs no sign, so the signed one serves both. A nil slice fails in {@link
 * Slice#place} before it is read.
 */
public final class ElementAccess {
  private ElementAccess() {}

  public static long getI8(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((byte[]) s.array)[place];
  }

  public static void setI8(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    ((byte[]) s.array)[place] = (byte) value;
  }

  public static Slice appendI8(@Nullable Slice s, long value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((byte[]) longer.array)[longer.offset + longer.length - 1] = (byte) value;
    return longer;
  }

  public static long getU8(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((byte[]) s.array)[place] & 0xffL;
  }

  public static long getI16(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((short[]) s.array)[place];
  }

  public static void setI16(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    ((short[]) s.array)[place] = (short) value;
  }

  public static Slice appendI16(@Nullable Slice s, long value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((short[]) longer.array)[longer.offset + longer.length - 1] = (short) value;
    return longer;
  }

  public static long getU16(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((short[]) s.array)[place] & 0xffffL;
  }

  public static long getI32(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((int[]) s.array)[place];
  }

  public static void setI32(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    ((int[]) s.array)[place] = (int) value;
  }

  public static Slice appendI32(@Nullable Slice s, long value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((int[]) longer.array)[longer.offset + longer.length - 1] = (int) value;
    return longer;
  }

  public static long getU32(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((int[]) s.array)[place] & 0xffffffffL;
  }

  public static long getI64(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((long[]) s.array)[place];
  }

  public static void setI64(Slice s, long index, long value) {
    int place = Slice.place(s, index);
    ((long[]) s.array)[place] = value;
  }

  public static Slice appendI64(@Nullable Slice s, long value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((long[]) longer.array)[longer.offset + longer.length - 1] = value;
    return longer;
  }

  public static double getF32(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((float[]) s.array)[place];
  }

  public static void setF32(Slice s, long index, double value) {
    int place = Slice.place(s, index);
    ((float[]) s.array)[place] = (float) value;
  }

  public static Slice appendF32(@Nullable Slice s, double value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((float[]) longer.array)[longer.offset + longer.length - 1] = (float) value;
    return longer;
  }

  public static double getF64(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((double[]) s.array)[place];
  }

  public static void setF64(Slice s, long index, double value) {
    int place = Slice.place(s, index);
    ((double[]) s.array)[place] = value;
  }

  public static Slice appendF64(@Nullable Slice s, double value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((double[]) longer.array)[longer.offset + longer.length - 1] = value;
    return longer;
  }

  public static @Nullable Object getREF(Slice s, long index) {
    int place = Slice.place(s, index);
    return ((Object[]) s.array)[place];
  }

  public static void setREF(Slice s, long index, @Nullable Object value) {
    int place = Slice.place(s, index);
    ((Object[]) s.array)[place] = value;
  }

  public static Slice appendREF(@Nullable Slice s, @Nullable Object value, Type elem) {
    Slice longer = Slices.extend(s, 1, elem);
    ((Object[]) longer.array)[longer.offset + longer.length - 1] = value;
    return longer;
  }
}
