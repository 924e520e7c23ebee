package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Conversion;
import dev.gmpgo.vm.memory.Headers;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Overlay;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** The functions and conversions of package unsafe. They compute addresses, and follow none. */
@Untouched
public final class UnsafeNatives {
  private UnsafeNatives() {}

  public static @Nullable Address unsafeTarget(Iface pointer) {
    return Address.of(pointer.ref, pointer.type.elem());
  }

  /** {@code slice} may also hold an array. */
  public static @Nullable Address unsafeElement(Iface slice, long index) {
    Slice.place((Slice) slice.ref, index);
    Type elem = slice.type.elem();
    Address first = Address.ofElements((Slice) Values.nonNil(slice.ref), elem);
    return Address.add(first, index * elem.storage().sizeBytes);
  }

  /**
   * Whether two slices of one type plainly share no element. If not, both have some, and only their
   * addresses can tell.
   */
  public static boolean surelyApart(Iface first, Iface second) {
    if (!(first.ref instanceof Slice a && second.ref instanceof Slice b)
        || a.length == 0
        || b.length == 0) {
      return true;
    } else if (a.array instanceof Overlay || b.array instanceof Overlay) {
      return false;
    }
    return a.array != b.array || a.offset + a.length <= b.offset || b.offset + b.length <= a.offset;
  }

  public static @Nullable Object dealNumbers(Context context, @Nullable Object pointer) {
    Addresses.number(pointer, context);
    if (pointer instanceof Address address) {
      Addresses.memory(context.machine).families.note(address);
    }
    return pointer;
  }

  public static @Nullable Address unsafeAdd(@Nullable Object pointer, long bytes) {
    return Address.add(Address.from(pointer), bytes);
  }

  public static @Nullable Address unsafeAt(Context context, long number) {
    return Addresses.at(number, context);
  }

  public static @Nullable Object unsafePointer(
      Context context, @Nullable Object pointer, Iface pointerType, Str site) {
    return conversion(context, site).pointer(Address.from(pointer), pointerType.type.elem());
  }

  public static @Nullable Slice unsafeSlice(
      Context context, @Nullable Address first, long length, Iface sliceType, Str site) {
    return conversion(context, site).slice(first, sliceType.type.elem(), length);
  }

  public static @Nullable Str unsafeString(
      Context context, @Nullable Address first, long length, Str site) {
    return conversion(context, site).string(first, length);
  }

  public static @Nullable Object unsafeSliceData(Context context, Iface value, Str site) {
    if (!(value.ref instanceof Slice slice)) {
      return null;
    }
    Type elem = value.type.elem();
    if (!elem.isAggregate && !(slice.array instanceof Overlay)) {
      return new ElementPointer(slice.array, slice.offset, elem.element);
    }
    return conversion(context, site).pointer(Address.ofElements(slice, elem), elem);
  }

  public static @Nullable Object unsafeStringData(@Nullable Str s) {
    return s == null ? null : new ElementPointer(s.bytes, s.offset, Element.U8);
  }

  public static @Nullable Object locateField(Iface owner, int field) {
    return Address.locateField((Struct) Values.nonNil(owner.ref), owner.type, field);
  }

  /** For the wrapper of a promoted method. */
  public static @Nullable Object locateEmbedded(Context context, Iface owner, int field) {
    return locateAnyField(context, (Struct) Values.nonNil(owner.ref), owner.type, field);
  }

  /** For code that was not compiled, and so has dealt no numbers to a field that is an array. */
  public static @Nullable Object locateAnyField(
      Context context, Struct owner, Type type, int field) {
    Object part = Address.locateField(owner, type, field);
    if (part instanceof Slice && context.machine.image().locatesParts()) {
      dealNumbers(context, Address.add(Address.of(owner, type), type.storage().offsets[field]));
    }
    return part;
  }

  public static Object locateElement(Iface slice, long index) {
    Slice.place((Slice) slice.ref, index);
    return Address.locateElement((Slice) Values.nonNil(slice.ref), index, slice.type.elem());
  }

  /**
   * What a pointer, slice, string, map or channel refers to, as an {@code unsafe.Pointer}. A func
   * stays as it is, and so gets the number of its code.
   */
  public static @Nullable Object referent(Context context, Type type, @Nullable Object value) {
    return type.kind == TypeKind.FUNC || type.kind == TypeKind.UNSAFE_POINTER
        ? value
        : Headers.target(Addresses.memory(context.machine), value, type);
  }

  private static Conversion conversion(Context context, Str site) {
    return new Conversion(Addresses.memory(context.machine), site);
  }
}
