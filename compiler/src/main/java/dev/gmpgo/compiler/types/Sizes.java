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
    if (!(u instanceof ArrayType || u instanceof StructType)) {
      return WORD;
    }
    int align = 1;
    for (Type part : Structure.parts(u)) {
      align = Math.max(align, alignOf(part));
    }
    return align;
  }

  /** The offset of a field; for the number just past the last field, the struct's size. */
  public static long offsetOf(StructType struct, int index) {
    List<StructField> fields = struct.fields();
    long end = 0;
    long lastSize = 0;
    for (StructField field : fields.subList(0, index)) {
      lastSize = sizeOf(field.type());
      end = Math.min(HUGE, roundUp(end, alignOf(field.type())) + lastSize);
    }
    if (index < fields.size()) {
      return roundUp(end, alignOf(fields.get(index).type()));
    }
    // An empty last field is padded, so that its address is not that of the next object.
    return roundUp(end > 0 && lastSize == 0 ? end + 1 : end, alignOf(struct));
  }

  /** Whether the size depends on a type parameter. */
  public static boolean isVariable(Type type) {
    Type u = type.underlying();
    if (u instanceof ArrayType || u instanceof StructType) {
      for (Type part : Structure.parts(u)) {
        if (isVariable(part)) {
          return true;
        }
      }
    }
    return u instanceof TypeParam;
  }

  private static long roundUp(long offset, int align) {
    return (offset + align - 1) / align * align;
  }
}
