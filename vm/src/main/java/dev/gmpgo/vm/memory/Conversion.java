package dev.gmpgo.vm.memory;

import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.memory.Address.Form;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** One place in a program that takes an address for a pointer, a slice or a string. */
public final class Conversion {
  /** Go leaves the first page unmapped, and reports an access to it as one through nil. */
  private static final long NIL_PAGE_BYTES = 4096;

  final Memory memory;
  private final Str site;

  /** {@code site} is what a message says of it: its text and its line. */
  public Conversion(Memory memory, Str site) {
    this.memory = memory;
    this.site = site;
  }

  /** {@code (*type)(address)}. */
  public @Nullable Object pointer(@Nullable Address address, Type type) {
    return address == null ? null : pointerAt(address, type);
  }

  /** {@code unsafe.Slice}. */
  public @Nullable Slice slice(@Nullable Address data, Type elem, long length) {
    check("unsafe.Slice", data, length, elem.storage().sizeBytes);
    return data == null ? null : elements(data, elem, length, length);
  }

  /** {@code unsafe.String}. */
  public @Nullable Str string(@Nullable Address data, long length) {
    check("unsafe.String", data, length, 1);
    if (data != null && data.base instanceof byte[] bytes && data.holds(length)) {
      return new Str(bytes, (int) data.offset, (int) length);
    }
    return data == null ? null : text(data, length, length);
  }

  Object pointerAt(Address address, Type type) {
    if (type.kind == TypeKind.ARRAY) {
      long length = Math.min(type.length(), Slice.MAX_LENGTH);
      return elements(address, type.elem(), length, length);
    }
    Object found = find(address, type);
    if (found != null) {
      return found;
    }
    Address whole = address.outermost();
    found = whole.base == address.base ? null : find(whole, type);
    if (found != null) {
      return found;
    }
    noteOdd(true);
    return type.kind == TypeKind.STRUCT
        ? memory.intern(new StructView(this, whole, type))
        : new VariableView(this, whole, type);
  }

  /** A slice, which need not lie within the memory: a header is changed one word at a time. */
  Slice elements(Address data, Type elem, long length, long capacity) {
    if (Math.min(length, capacity) < 0 || Math.max(length, capacity) > Slice.MAX_LENGTH) {
      throw refusal("cannot make a slice of length " + length + " and capacity " + capacity);
    }
    long size = elem.storage().sizeBytes;
    if (size == 0) {
      Object array = Slice.make(elem, 0, Math.max(length, capacity)).array;
      return new Slice(array, 0, (int) length, (int) capacity);
    }
    Address whole = data.outermost();
    Address array = arrayAt(whole, elem.storage().leaf, size * capacity);
    boolean fits = array != null && array.offset % size == 0;
    noteOdd(!fits || !whole.holds(size * Math.max(length, capacity)));
    return array != null && fits
        ? new Slice(array.base, (int) (array.offset / size), (int) length, (int) capacity)
        : new Slice(new ElementsView(this, whole, elem), 0, (int) length, (int) capacity);
  }

  /**
   * A string, which like a slice need not lie within the memory. If that is not bytes, {@code room}
   * bytes are copied, which is the same to a program that keeps Go's rule of not changing them.
   */
  Str text(Address data, long length, long room) {
    if (length < 0 || length > Slice.MAX_LENGTH) {
      throw refusal("cannot make a string of length " + length);
    }
    Address whole = data.outermost();
    noteOdd(!whole.holds(length));
    Address array = arrayAt(whole, memory.byteType, room);
    if (array != null) {
      return new Str((byte[]) array.base, (int) array.offset, (int) length);
    }
    byte[] copy = new byte[(int) Math.max(0, Math.min(room, whole.sizeBytes() - whole.offset))];
    new Bytes(this).read(whole, copy, 0, copy.length);
    return new Str(copy, 0, (int) length);
  }

  /** Ends the program. */
  RuntimeFault refusal(String problem) {
    return Faults.fatal("unsafe: " + site + ": gmpgo " + problem);
  }

  /** For an access to a byte that the base lacks. */
  RuntimeFault outside(Address at) {
    return switch (at.form) {
      case FORGED ->
          at.offset >= 0 && at.offset < NIL_PAGE_BYTES
              ? Faults.nilDereference()
              : refusal("has no variable at the address 0x" + Long.toHexString(at.offset));
      case OPAQUE -> refusal("cannot look into " + at.describe());
      case VARIABLE, ELEMENTS ->
          refusal(
              "cannot reach byte "
                  + at.offset
                  + " of "
                  + at.describe()
                  + ", which has "
                  + at.sizeBytes()
                  + " and is not known to lie in anything larger");
    };
  }

  private void noteOdd(boolean isOdd) {
    if (isOdd && memory.oddSite != site) {
      memory.oddSite = site;
    }
  }

  private @Nullable Object find(Address address, Type type) {
    for (Address at = address; at != null; at = at.inner()) {
      if (at.form == Form.VARIABLE) {
        if (at.offset == 0 && memory.likeness.alike(at.type(), type)) {
          return at.base;
        }
      } else if (at.form == Form.ELEMENTS
          && !type.isAggregate
          && memory.likeness.storedAlike(at.type(), type)) {
        long size = type.storage().sizeBytes;
        if (at.offset % size == 0 && at.holds(size)) {
          return new ElementPointer(at.base, (int) (at.offset / size), type.element);
        }
      }
    }
    return null;
  }

  /**
   * The Java array of such leaves that has so many bytes at an address. If the whole object has
   * fewer, as in {@code (*[1 << 30]byte)(p)[:n]}, the array need not have them either.
   */
  private @Nullable Address arrayAt(Address whole, Type leaf, long bytes) {
    long needed = whole.holds(bytes) ? bytes : 0;
    for (Address at = whole; at != null; at = at.inner()) {
      if (at.form == Form.ELEMENTS
          && memory.likeness.storedAlike(at.type(), leaf)
          && at.holds(needed)) {
        return at;
      }
    }
    return null;
  }

  private void check(String function, @Nullable Address data, long length, long size) {
    long room =
        (data != null && data.form == Form.FORGED && data.offset < 0)
            ? -data.offset
            : Long.MAX_VALUE;
    if (length < 0 || (size > 0 && length > room / size)) {
      throw Faults.runtimeError(function + ": len out of range");
    } else if (data == null && length > 0) {
      throw Faults.runtimeError(function + ": ptr is nil and len is not zero");
    } else if (data != null && length * size > 0 && !data.holds(length * size)) {
      Address whole = data.outermost();
      if (!whole.holds(length * size)) {
        throw outside(whole.holds(1) ? whole.plus(length * size - 1) : whole);
      }
    }
  }
}
