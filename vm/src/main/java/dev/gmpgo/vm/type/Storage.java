package dev.gmpgo.vm.type;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the values of a type are held: by Go on amd64, which programs can ask about, and by us. */
public final class Storage {
  /** Longer arrays are made as they are reached, so a huge table costs only the rows in use. */
  private static final int MOST_ROW_LEAVES = 4096;

  public final long sizeBytes;
  public final int alignBytes;
  public final boolean hasPointers;
  public final boolean comparable;

  /** Whether a float, a complex number or an interface lies in a value. */
  public final boolean mayHoldFloats;

  /**
   * Whether every field of a struct is a named word, so that its layout can compare and hash it.
   */
  public final boolean onlyWords;

  /** A struct's {@link Constant.Shape}; empty for other types. */
  public final String shape;

  /** Its {@linkplain SmallShapes small shape}, by which calls pass it, or else empty. */
  public final String smallShape;

  /** The offset of each field of a struct. */
  public final long[] offsets;

  /** The numbers of the fields that are aggregates themselves. */
  public final int[] aggregateFields;

  /**
   * Whether this is a short array. As elements, such <em>rows</em> are not objects, but lie end to
   * end in one Java array.
   */
  public final boolean isRow;

  /** What a Java array of these elements really holds: the type itself, unless it is a row. */
  public final Type leaf;

  /** How many of those one element takes. */
  public final int leaves;

  private final Types types;
  private @Nullable Struct prototype;

  Storage(Type type) {
    types = type.types;
    List<Field> fields = type.fields();
    offsets = new long[fields.size()];
    StringBuilder kinds = new StringBuilder();
    int[] aggregates = new int[fields.size()];
    int aggregateCount = 0;
    String small = "";
    long size = 0;
    int align = 1;
    boolean pointers = false;
    boolean canCompare = true;
    boolean floats = false;
    boolean words = type.kind == TypeKind.STRUCT;
    for (int i = 0; i < offsets.length; i++) {
      Type fieldType = fields.get(i).type();
      Storage field = fieldType.storage();
      offsets[i] = roundUp(size, field.alignBytes);
      size = offsets[i] + field.sizeBytes;
      if (i == offsets.length - 1 && size > 0 && field.sizeBytes == 0) {
        size++; // Go pads here, so that the field's address lies inside the struct.
      }
      align = Math.max(align, field.alignBytes);
      pointers |= field.hasPointers;
      canCompare &= field.comparable;
      floats |= field.mayHoldFloats;
      words &= fieldType.slotKind() == Kind.WORD && !fields.get(i).isBlank();
      kinds.append(Constant.Shape.letter(fieldType.kind));
      if (i == 0 || !small.isEmpty()) {
        small = SmallShapes.withField(small, kinds.charAt(i), field.smallShape);
      }
      if (fieldType.isAggregate) {
        aggregates[aggregateCount++] = i;
      }
    }
    if (type.kind == TypeKind.ARRAY) {
      Storage elem = type.elem().storage();
      size = elem.sizeBytes * type.length();
      align = elem.alignBytes;
      pointers = elem.hasPointers && type.length() > 0;
      canCompare = elem.comparable;
      floats = elem.mayHoldFloats;
    } else if (type.kind != TypeKind.STRUCT) {
      boolean complex = type.kind == TypeKind.COMPLEX64 || type.kind == TypeKind.COMPLEX128;
      size = type.kind.sizeBytes;
      align = (int) Math.min(complex ? size / 2 : size, 8);
      pointers = type.isReference() && !complex;
      floats = complex || type.slotKind() == Kind.FLOAT || type.kind == TypeKind.INTERFACE;
      canCompare =
          type.kind != TypeKind.SLICE && type.kind != TypeKind.MAP && type.kind != TypeKind.FUNC;
    }
    sizeBytes = roundUp(size, align);
    alignBytes = align;
    hasPointers = pointers;
    comparable = canCompare;
    mayHoldFloats = floats;
    onlyWords = words;
    Storage inner = type.kind == TypeKind.ARRAY ? type.elem().storage() : null;
    isRow = inner != null && type.length() <= MOST_ROW_LEAVES / Math.max(1, inner.leaves);
    leaf = isRow && inner != null ? inner.leaf : type;
    leaves = isRow && inner != null ? (int) type.length() * inner.leaves : 1;
    shape = kinds.toString();
    smallShape = small;
    aggregateFields = Arrays.copyOf(aggregates, aggregateCount);
  }

  /** Whether a value is one pointer, which an interface in Go then holds itself. */
  public boolean isPointerShaped() {
    return hasPointers && sizeBytes == Long.BYTES;
  }

  /** An instance of a struct's layout, to make others from. */
  public Struct prototype() {
    Struct known = prototype;
    if (known == null) {
      known = types.layouts.prototype(shape);
      prototype = known;
    }
    return known;
  }

  private static long roundUp(long size, int align) {
    return (size + align - 1) / align * align;
  }
}
