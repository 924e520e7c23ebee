package dev.gmpgo.vm.value;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Field;
import dev.gmpgo.vm.type.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code ==}, and a hash that agrees with it. No hash is ever visible to a program. */
public final class Equality {
  static final long MULTIPLIER = Struct.HASH_MULTIPLIER;

  private Equality() {}

  static boolean equalWords(long a, long b, Type type) {
    return type.slotKind() == Kind.FLOAT
        ? Double.longBitsToDouble(a) == Double.longBitsToDouble(b)
        : a == b;
  }

  /** For any type held as a reference. */
  public static boolean equal(@Nullable Object a, @Nullable Object b, Type type) {
    return switch (type.kind) {
      case STRING -> Str.equal((Str) a, (Str) b);
      case INTERFACE -> equalInterfaces((Iface) a, (Iface) b);
      case COMPLEX64, COMPLEX128 -> Complex.equal((Complex) a, (Complex) b);
      case STRUCT -> equalStructs((Struct) Values.nonNil(a), (Struct) Values.nonNil(b), type);
      case ARRAY -> equalArrays((Slice) Values.nonNil(a), (Slice) Values.nonNil(b), type.elem());
      default -> samePointer(a, b);
    };
  }

  /** Compares the variables behind two pointers. */
  public static boolean equalVariables(Object a, Object b, Type type) {
    if (!(a instanceof Pointer x && b instanceof Pointer y)) {
      return equal(a, b, type);
    }
    return type.isReference()
        ? equal(x.getRef(), y.getRef(), type)
        : equalWords(x.getWord(), y.getWord(), type);
  }

  public static long hashVariable(Object pointer, Type type) {
    if (!(pointer instanceof Pointer variable)) {
      return hash(pointer, type);
    }
    return type.isReference() ? hash(variable.getRef(), type) : hashWord(variable.getWord(), type);
  }

  public static boolean equalInterfaces(@Nullable Iface a, @Nullable Iface b) {
    if (a == null || b == null) {
      return a == b;
    }
    return a.type == b.type
        && (a.type.kind == TypeKind.POINTER ? samePointer(a.ref, b.ref) : equalContents(a, b));
  }

  /** Of interfaces that hold one type. */
  private static boolean equalContents(Iface a, Iface b) {
    Type type = a.type;
    if (!type.isReference()) {
      return equalWords(a.word, b.word, type);
    }
    if (!type.storage().comparable) {
      throw Faults.runtimeError("comparing uncomparable type " + type);
    }
    return equal(a.ref, b.ref, type);
  }

  public static boolean samePointer(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Slice x && b instanceof Slice y) {
      return (x.array instanceof Overlay first && y.array instanceof Overlay second)
          ? first.identity(x.offset).equals(second.identity(y.offset))
          : x.array == y.array && x.offset == y.offset;
    }
    return Objects.equals(a, b);
  }

  private static boolean equalStructs(Struct a, Struct b, Type type) {
    if (type.storage().onlyWords && a.getClass() == b.getClass()) {
      return a.sameWords(b);
    }
    List<Field> fields = type.fields();
    for (int i = 0; i < fields.size(); i++) {
      Type field = fields.get(i).type();
      boolean same =
          fields.get(i).isBlank()
              || (field.isReference()
                  ? equal(a.getRef(i), b.getRef(i), field)
                  : equalWords(a.getWord(i), b.getWord(i), field));
      if (!same) {
        return false;
      }
    }
    return true;
  }

  private static boolean equalArrays(Slice a, Slice b, Type elem) {
    if (!elem.isReference() && a.array instanceof byte[] x && b.array instanceof byte[] y) {
      return ByteRanges.equal(x, a.offset, y, b.offset, a.length);
    }
    for (int i = 0; i < a.length; i++) {
      boolean same =
          elem.isReference()
              ? equal(element(a, i, elem), element(b, i, elem), elem)
              : equalWords(
                  Slice.getWord(a, i, elem.element), Slice.getWord(b, i, elem.element), elem);
      if (!same) {
        return false;
      }
    }
    return true;
  }

  static long hashWord(long word, Type type) {
    return type.slotKind() == Kind.FLOAT ? hashFloat(Double.longBitsToDouble(word)) : word;
  }

  /** For any type held as a reference. Panics on an interface that holds an unhashable value. */
  static long hash(@Nullable Object value, Type type) {
    return switch (type.kind) {
      case STRING -> Str.hash((Str) value);
      case INTERFACE -> value == null ? 0 : hashInterface((Iface) value);
      case COMPLEX64, COMPLEX128 ->
          hashFloat(Complex.real((Complex) value)) * MULTIPLIER
              + hashFloat(Complex.imag((Complex) value));
      case STRUCT -> hashStruct((Struct) Values.nonNil(value), type);
      case ARRAY -> hashArray((Slice) Values.nonNil(value), type.elem());
      default -> value instanceof Slice array ? hashPointer(array) : Objects.hashCode(value);
    };
  }

  /** The dynamic type that keeps a value from being hashed, if one does. */
  static @Nullable Type unhashablePart(@Nullable Object value, Type type) {
    Type found = null;
    if (!type.storage().comparable) {
      return type;
    } else if (type.kind == TypeKind.INTERFACE && value instanceof Iface held) {
      return unhashablePart(held.ref, held.type);
    } else if (type.kind == TypeKind.STRUCT && value instanceof Struct struct) {
      for (int i = 0; found == null && i < type.fields().size(); i++) {
        Field field = type.fields().get(i);
        if (field.type().isReference() && !field.isBlank()) {
          found = unhashablePart(struct.getRef(i), field.type());
        }
      }
    } else if (type.kind == TypeKind.ARRAY && type.elem().isReference()) {
      for (int i = 0; found == null && i < type.length(); i++) {
        found = unhashablePart(element((Slice) value, i, type.elem()), type.elem());
      }
    }
    return found;
  }

  private static long hashPointer(Slice array) {
    return array.array instanceof Overlay overlay
        ? overlay.identity(array.offset).hashCode()
        : (long) System.identityHashCode(array.array) + array.offset;
  }

  private static long hashInterface(Iface value) {
    Type type = value.type;
    if (!type.storage().comparable) {
      throw Faults.runtimeError("hash of unhashable type " + type);
    }
    long contents = type.isReference() ? hash(value.ref, type) : hashWord(value.word, type);
    return contents * MULTIPLIER + type.id;
  }

  private static long hashStruct(Struct struct, Type type) {
    if (type.storage().onlyWords) {
      return struct.hashWords();
    }
    long hash = 0;
    List<Field> fields = type.fields();
    for (int i = 0; i < fields.size(); i++) {
      Type field = fields.get(i).type();
      if (!fields.get(i).isBlank()) {
        long part =
            field.isReference()
                ? hash(struct.getRef(i), field)
                : hashWord(struct.getWord(i), field);
        hash = hash * MULTIPLIER + part;
      }
    }
    return hash;
  }

  private static long hashArray(Slice array, Type elem) {
    if (elem.element == Element.U8) {
      Slice bytes = Slices.plain(array);
      return ByteRanges.hash(bytes.bytes(), bytes.offset, bytes.length);
    }
    long hash = 0;
    for (int i = 0; i < array.length; i++) {
      long part =
          elem.isReference()
              ? hash(element(array, i, elem), elem)
              : hashWord(Slice.getWord(array, i, elem.element), elem);
      hash = hash * MULTIPLIER + part;
    }
    return hash;
  }

  /** The zeros are equal, and NaNs are scattered so that a map full of them stays fast. */
  private static long hashFloat(double value) {
    if (Double.isNaN(value)) {
      return System.identityHashCode(new Object());
    }
    return value == 0 ? 0 : Double.doubleToRawLongBits(value);
  }

  private static @Nullable Object element(@Nullable Slice array, int index, Type elem) {
    return elem.isAggregate ? Slice.aggregate(array, index, elem) : Slice.getRef(array, index);
  }
}
