package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.LocatedStruct;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An {@code unsafe.Pointer} that is not nil: so many bytes into an object. A byte inside nested
 * values has an address from each of them, and all are equal.
 */
public final class Address {
  /** What the base is. */
  enum Form {
    /** A struct, or the {@link Pointer} to a variable that is no aggregate. */
    VARIABLE,
    /** A Java array, whose leaves have the type. */
    ELEMENTS,
    /** What has no bytes that a program may see: a map, a channel, a func, a type or a handle. */
    OPAQUE,
    /** Nothing: the offset is a number that no object has. */
    FORGED
  }

  /** What is known of a struct: its type, and its address in what it lies in, if anything. */
  private record Home(Type type, @Nullable Address within) {}

  final Form form;
  final Object base;
  final long offset;
  private final @Nullable Type type;

  Address(Form form, Object base, @Nullable Type type, long offset) {
    this.form = form;
    this.base = base;
    this.type = type;
    this.offset = offset;
  }

  /** The conversion of a {@code *pointee}. */
  public static @Nullable Address of(@Nullable Object pointer, Type pointee) {
    return pointer == null ? null : at(pointer, pointee);
  }

  /** The value of an {@code unsafe.Pointer}, in which the library also keeps its Java objects. */
  public static @Nullable Address from(@Nullable Object value) {
    return value == null || value instanceof Address
        ? (Address) value
        : new Address(Form.OPAQUE, value, null, 0);
  }

  /** {@code unsafe.Add}. */
  public static @Nullable Address add(@Nullable Address address, long bytes) {
    if (address == null || address.form == Form.FORGED) {
      return forged(address == null ? bytes : address.offset + bytes);
    }
    return address.plus(bytes);
  }

  /** Where the elements of a slice or an array begin. */
  public static Address ofElements(Slice slice, Type elem) {
    long offset = slice.offset * elem.storage().sizeBytes;
    return slice.array instanceof ElementsView view
        ? view.start.plus(offset)
        : new Address(Form.ELEMENTS, slice.array, elem.storage().leaf, offset);
  }

  /** {@code &owner.field}, for a field that is no aggregate. */
  public static Pointer ofField(Struct owner, int field) {
    return owner instanceof StructView view ? view.variable(field) : new FieldPointer(owner, field);
  }

  /** {@code &owner.field}, after which that pointer can lead back to the owner. */
  public static @Nullable Object locateField(Struct owner, Type type, int field) {
    Type fieldType = type.field(field).type();
    Object part = fieldType.isAggregate ? owner.getRef(field) : ofField(owner, field);
    if (owner instanceof LocatedStruct located && located.home == null) {
      located.home = new Home(type, null);
    }
    if (part instanceof LocatedStruct located && isLoose(located)) {
      located.home = new Home(fieldType, at(owner, type).plus(type.storage().offsets[field]));
    }
    return part;
  }

  /** {@code &slice[index]} for an aggregate, after which that pointer can lead to the others. */
  public static Object locateElement(Slice slice, long index, Type elem) {
    Object element = Slice.aggregate(slice, index, elem);
    if (element instanceof LocatedStruct located
        && isLoose(located)
        && !(slice.array instanceof ElementsView)) {
      located.home = new Home(elem, ofElements(slice, elem).plus(index * elem.storage().sizeBytes));
    }
    return element;
  }

  /**
   * Has the structs inside a variable hold it. Returns whether all its parts now do: an array
   * cannot.
   */
  public static boolean tieParts(Object variable, Type type) {
    if (type.kind == TypeKind.ARRAY) {
      return !type.storage().leaf.isAggregate;
    } else if (type.kind != TypeKind.STRUCT || variable instanceof StructView) {
      return true;
    }
    for (int field : type.storage().aggregateFields) {
      Type fieldType = type.fields().get(field).type();
      if (fieldType.storage().sizeBytes > 0
          && !(locateField((Struct) variable, type, field) instanceof LocatedStruct part
              && tieParts(part, fieldType))) {
        return false;
      }
    }
    return true;
  }

  static Address at(Object pointer, Type pointee) {
    if (pointer instanceof ElementPointer element) {
      long offset = element.place * pointee.storage().sizeBytes;
      return new Address(Form.ELEMENTS, element.array, pointee, offset);
    } else if (pointer instanceof Slice array) {
      return ofElements(array, pointee.elem());
    } else if (pointer instanceof VariableView view) {
      return view.address;
    } else if (pointer instanceof StructView view) {
      return view.address;
    }
    return new Address(Form.VARIABLE, pointer, pointee, 0);
  }

  static @Nullable Address forged(long number) {
    return number == 0 ? null : orForged(null).plus(number);
  }

  /** Nil as an address, to which an access fails as it should. */
  static Address orForged(@Nullable Address address) {
    return address != null ? address : new Address(Form.FORGED, Form.FORGED, null, 0);
  }

  Address plus(long bytes) {
    return bytes == 0 ? this : new Address(form, base, type, offset + bytes);
  }

  /** Only for a variable or elements, and for the value of a map, a channel or a func. */
  Type type() {
    return Objects.requireNonNull(type);
  }

  boolean hasType() {
    return type != null;
  }

  /** The size of the base. */
  long sizeBytes() {
    return switch (form) {
      case VARIABLE -> type().storage().sizeBytes;
      case ELEMENTS -> type().storage().sizeBytes * Array.getLength(base);
      case OPAQUE, FORGED -> 0;
    };
  }

  /** Whether the base has so many bytes from here on. */
  boolean holds(long bytes) {
    return offset >= 0 && bytes <= sizeBytes() - offset;
  }

  /** The same address, from the outermost object that is known. */
  Address outermost() {
    Address at = this;
    while (true) {
      if (at.base instanceof FieldPointer field && homeOf(field.owner) instanceof Home home) {
        long from = home.type.storage().offsets[field.field];
        at = new Address(Form.VARIABLE, field.owner, home.type, from + at.offset);
      } else if (homeOf(at.base) instanceof Home home && home.within != null) {
        at = home.within.plus(at.offset);
      } else {
        return at;
      }
    }
  }

  /** The same address, from the field or element that it lies in; null if there is none. */
  @Nullable Address inner() {
    if (!holds(1) || base instanceof Pointer) {
      return null;
    }
    if (base instanceof Struct struct) {
      int field = fieldAt();
      if (field < 0) {
        return null;
      }
      Object part = Objects.requireNonNull(locateField(struct, type(), field));
      return at(part, type().fields().get(field).type())
          .plus(offset - type().storage().offsets[field]);
    }
    long size = type().storage().sizeBytes;
    int place = (int) (offset / size);
    if (type().isAggregate) {
      return at(locateElement(Slice.wrap(base, place + 1), place, type()), type())
          .plus(offset % size);
    }
    return new Address(
        Form.VARIABLE, new ElementPointer(base, place, type().element), type, offset % size);
  }

  /**
   * The same address, from a variable that is no aggregate, unless it lies in padding or outside
   * all that is known.
   */
  Address innermost() {
    Address at = holds(1) ? this : outermost();
    for (Address next = at.inner(); next != null; next = at.inner()) {
      at = next;
    }
    return at;
  }

  /** Whether this lies within a variable that is no aggregate, and is an address from that. */
  boolean isInLeaf() {
    return base instanceof Pointer && holds(1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Address that)) {
      return false;
    } else if (base == that.base && offset == that.offset) {
      return true;
    }
    Address a = innermost();
    Address b = that.innermost();
    return a.offset == b.offset && a.base.equals(b.base);
  }

  @Override
  public int hashCode() {
    Address at = innermost();
    return at.base.hashCode() + Long.hashCode(at.offset);
  }

  /** What a message calls the base. */
  String describe() {
    return switch (form) {
      case VARIABLE -> "a variable of type " + type;
      case ELEMENTS -> "an array of type [" + Array.getLength(base) + "]" + type;
      case OPAQUE ->
          type == null || type.kind == TypeKind.UNSAFE_POINTER
              ? "a structure of Go's runtime"
              : "what Go's runtime keeps for a " + type;
      case FORGED -> "nothing";
    };
  }

  /** The field that has the byte, or -1 for padding. */
  private int fieldAt() {
    long[] offsets = type().storage().offsets;
    int found = Arrays.binarySearch(offsets, offset);
    int field = found < 0 ? -found - 2 : found;
    while (field + 1 < offsets.length && offsets[field + 1] == offset) {
      field++; // Past those of size zero.
    }
    long size = type().fields().get(field).type().storage().sizeBytes;
    return offset < offsets[field] + size ? field : -1;
  }

  private static @Nullable Object homeOf(Object base) {
    return base instanceof LocatedStruct struct ? struct.home : null;
  }

  private static boolean isLoose(LocatedStruct struct) {
    return !(struct.home instanceof Home home) || home.within == null;
  }
}
