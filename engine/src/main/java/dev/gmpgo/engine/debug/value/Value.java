package dev.gmpgo.engine.debug.value;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of the program's, in the machine's own form: a word or a reference, as its type says. */
public record Value(Type type, long word, @Nullable Object ref, Origin origin) {
  public static Value computed(Type type, long word, @Nullable Object ref) {
    Object held = type.isAggregate ? Values.orZero(ref, type) : ref;
    return new Value(type, word, held, new Origin.Computed());
  }

  /** The variable that a pointer other than nil points to. */
  static Value at(Object pointer, Type type) {
    if (type.isAggregate) {
      return computed(type, 0, pointer);
    }
    Pointer to = (Pointer) pointer;
    Origin origin = new Origin.OnHeap(to.owner(), to.slot());
    return type.isReference()
        ? new Value(type, 0, to.getRef(), origin)
        : new Value(type, to.getWord(), null, origin);
  }

  TypeKind kind() {
    return type.kind;
  }

  boolean isSigned() {
    return isBetween(TypeKind.INT, TypeKind.INT64);
  }

  boolean isUnsigned() {
    return isBetween(TypeKind.UINT, TypeKind.UINTPTR);
  }

  boolean isInteger() {
    return isSigned() || isUnsigned();
  }

  boolean isFloat() {
    return isBetween(TypeKind.FLOAT32, TypeKind.FLOAT64);
  }

  boolean isComplex() {
    return isBetween(TypeKind.COMPLEX64, TypeKind.COMPLEX128);
  }

  boolean isUntyped() {
    return origin instanceof Origin.Untyped;
  }

  boolean isSequence() {
    return kind() == TypeKind.SLICE || kind() == TypeKind.ARRAY;
  }

  double real() {
    return isFloat()
        ? Double.longBitsToDouble(word)
        : isUnsigned() ? Numbers.unsignedToFloat64(word) : (double) word;
  }

  /** Of a string, an array, a slice, a map or a channel. */
  int length() {
    return switch (kind()) {
      case STRING -> Str.len((Str) ref);
      case MAP -> GoMap.len((GoMap) ref);
      case CHAN -> Chan.len((Chan) ref);
      default -> Slice.len((Slice) ref);
    };
  }

  Value field(int index) {
    Struct struct = (Struct) requireNonNull(ref);
    Type field = type.fields().get(index).type();
    Origin place =
        origin instanceof Origin.InFrame frame && frame.home() instanceof DebugTable.Split split
            ? new Origin.InFrame(frame.call(), frame.variable(), split.fields().get(index))
            : new Origin.OnHeap(struct, index);
    return field.isReference()
        ? new Value(field, 0, struct.getRef(index), place)
        : new Value(field, struct.getWord(index), null, place);
  }

  Value element(int index) {
    Slice slice = (Slice) ref;
    Type elem = type.elem();
    return at(
        elem.isAggregate
            ? Slice.aggregate(slice, index, elem)
            : Slice.address(slice, index, elem.element),
        elem);
  }

  /** Of a complex number. */
  Value part(boolean imaginary) {
    double part = imaginary ? Complex.imag((Complex) ref) : Complex.real((Complex) ref);
    TypeKind kind = kind() == TypeKind.COMPLEX64 ? TypeKind.FLOAT32 : TypeKind.FLOAT64;
    return computed(type.types.basic(kind), Double.doubleToRawLongBits(part), null);
  }

  /** Of a pointer that is not nil. */
  Value pointee() {
    return at(requireNonNull(ref), type.elem());
  }

  /** Of an interface that is not nil. */
  Value held() {
    Iface iface = (Iface) requireNonNull(ref);
    return computed(iface.type, iface.word, iface.ref);
  }

  /** The numbers of some of a map's entries, in an order that only its history decides. */
  List<Integer> entries(int skipped, int most) {
    List<Integer> entries = new ArrayList<>();
    GoMap.Iterator iterator = new GoMap.Iterator((GoMap) ref, 0);
    int entry = iterator.next();
    for (int i = 0; entry != GoMap.ABSENT && entries.size() < most; i++, entry = iterator.next()) {
      if (i >= skipped) {
        entries.add(entry);
      }
    }
    return entries;
  }

  Value keyAt(int entry) {
    GoMap map = (GoMap) requireNonNull(ref);
    return type.key().isReference()
        ? computed(type.key(), 0, GoMap.keyRef(map, entry))
        : computed(type.key(), GoMap.keyWord(map, entry), null);
  }

  Value valueAt(int entry) {
    GoMap map = (GoMap) requireNonNull(ref);
    Value value =
        type.elem().isReference()
            ? computed(type.elem(), 0, GoMap.valueRef(map, entry))
            : computed(type.elem(), GoMap.valueWord(map, entry), null);
    return new Value(value.type, value.word, value.ref, new Origin.OnHeap(map, 0));
  }

  private boolean isBetween(TypeKind first, TypeKind last) {
    return kind().compareTo(first) >= 0 && kind().compareTo(last) <= 0;
  }
}
