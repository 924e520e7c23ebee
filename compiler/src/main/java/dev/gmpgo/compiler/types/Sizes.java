package dev.gmpgo.compiler.types;

import java.util.List;

/** Sizes, alignments and offsets in bytes, as on amd64. A size too great to count saturates. */
public final class Sizes {
  /** The size of any type that is at least this large. */
  public static final long HUGE = 1L << 61;

  private static final int WORD = 8;

  private Sizes() {}

  public static long sizeOf(Type type) {
    Type u = type.underlying();
    if (u instanceof BasicType basic) {
      return basic.size();
    }
    if (u instanceof ArrayType array) {
      long each = sizeOf(array.element());
      return each > 0 && array.length() > HUGE / each ? HUGE : each * array.length();
    }
    if (u instanceof StructType struct) {
      return offsetOf(struct, struct.fields().size());
    }
    return u instanceof SliceType ? 3 * WORD : u instanceof InterfaceType ? 2 * WORD : WORD;
  }

  public static int alignOf(Type type) {
    Type u = type.underlying();
    if (u instanceof BasicType basic) {
      return Math.min(WORD, basic.is(BasicType.IS_COMPLEX) ? basic.size() / 2 : basic.size());
    }
    if (u instanceof ArrayType array) {
      return alignOf(array.element());
    }
    return u instanceof StructType struct ? struct.layout().align : WORD;
  }

  /** The offset of a field; for the number just past the last field, the struct's size. */
  public static long offsetOf(StructType struct, int index) {
    return struct.layout().offsets[index];
  }

  /** Whether the size depends on a type parameter. */
  public static boolean isVariable(Type type) {
    Type u = type.underlying();
    if (u instanceof ArrayType array) {
      return isVariable(array.element());
    }
    return u instanceof StructType struct ? struct.layout().variable : u instanceof TypeParam;
  }

  /** The measures of a struct, which it keeps so that nesting costs no more than it must. */
  static final class Layout {
    private final long[] offsets;
    private int align = 1;
    private boolean variable;

    Layout(List<StructField> fields) {
      offsets = new long[fields.size() + 1];
      long end = 0;
      long lastSize = 0;
      for (int i = 0; i < fields.size(); i++) {
        Type type = fields.get(i).type();
        offsets[i] = roundUp(end, alignOf(type));
        lastSize = sizeOf(type);
        end = Math.min(HUGE, offsets[i] + lastSize);
        align = Math.max(align, alignOf(type));
        variable |= isVariable(type);
      }
      // An empty last field is padded, so that its address is not that of the next object.
      offsets[fields.size()] = roundUp(end > 0 && lastSize == 0 ? end + 1 : end, align);
    }
  }

  private static long roundUp(long offset, int align) {
    return (offset + align - 1) / align * align;
  }
}
