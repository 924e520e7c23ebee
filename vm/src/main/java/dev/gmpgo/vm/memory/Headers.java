package dev.gmpgo.vm.memory;

import static dev.gmpgo.vm.memory.Bytes.WORD;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.memory.Address.Form;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Takes the values that are references here apart into Go's machine words, and puts them together:
 * a slice is a pointer, a length and a capacity, an interface a type and a pointer, and so on.
 */
public final class Headers {
  private final Conversion conversion;
  private final Memory memory;
  private final Bytes bytes;

  Headers(Conversion conversion) {
    this.conversion = conversion;
    this.memory = conversion.memory;
    this.bytes = new Bytes(conversion);
  }

  /** What a pointer, slice, string, map, channel or func refers to. */
  public static @Nullable Address target(Memory memory, @Nullable Object value, Type type) {
    if (value == null) {
      return null;
    }
    Address address =
        switch (type.kind) {
          case POINTER -> Address.at(value, type.elem());
          case UNSAFE_POINTER -> Address.from(value);
          case SLICE -> Address.ofElements((Slice) value, type.elem());
          case STRING ->
              new Address(
                  Form.ELEMENTS, ((Str) value).bytes, memory.byteType, ((Str) value).offset);
          default -> new Address(Form.OPAQUE, value, type, 0);
        };
    return Address.add(address, 0);
  }

  static boolean isPointerWord(Type type, int index) {
    return type.storage().hasPointers && (index == 0 || type.kind == TypeKind.INTERFACE);
  }

  static @Nullable Address pointerWord(
      Memory memory, @Nullable Object value, Type type, int index) {
    if (!(value instanceof Iface iface) || type.kind != TypeKind.INTERFACE) {
      return target(memory, value, type);
    } else if (index == 0) {
      return new Address(Form.OPAQUE, iface.type, null, 0);
    }
    Address held =
        Address.at(
            iface.type.isAggregate ? Values.nonNil(iface.ref) : new Boxed(iface), iface.type);
    if (!iface.type.storage().isPointerShaped()) {
      return held;
    }
    Address only = held.innermost();
    return target(memory, ((Pointer) only.base).getRef(), only.type());
  }

  static long plainWord(@Nullable Object value, Type type, int index) {
    return switch (type.kind) {
      case STRING -> Str.len((Str) value);
      case SLICE -> index == 1 ? Slice.len((Slice) value) : Slice.cap((Slice) value);
      case COMPLEX64 ->
          Numbers.float32Bits(Complex.imag((Complex) value)) << Integer.SIZE
              | Numbers.float32Bits(Complex.real((Complex) value));
      default ->
          Double.doubleToRawLongBits(
              index == 0 ? Complex.real((Complex) value) : Complex.imag((Complex) value));
    };
  }

  /** Reads a value that is held as a reference, and is no aggregate. */
  @Nullable Object load(Address from, Type type) {
    Address leaf = bytes.leafAt(from);
    if (leaf != null && leaf.offset == 0 && memory.likeness.alike(leaf.type(), type)) {
      return ((Pointer) leaf.base).getRef();
    }
    return switch (type.kind) {
      case STRING -> conversion.string(loadPointer(from), loadWord(from, 1));
      case SLICE -> {
        // A string that is read as a slice has no third word. In Go the capacity is then garbage.
        boolean ofString = leaf != null && leaf.type().kind == TypeKind.STRING;
        boolean lacksCapacity = ofString && !from.outermost().holds(type.kind.sizeBytes);
        long length = loadWord(from, 1);
        yield slice(loadPointer(from), type, length, lacksCapacity ? length : loadWord(from, 2));
      }
      case INTERFACE -> iface(loadPointer(from), loadPointer(from.plus(WORD)));
      case COMPLEX64 -> complex64(loadWord(from, 0));
      case COMPLEX128 -> complex128(loadWord(from, 0), loadWord(from, 1));
      default -> reference(loadPointer(from), type);
    };
  }

  /** Writes such a value, whole to a variable of its size and otherwise word by word. */
  void store(Address to, Type type, @Nullable Object value) {
    Address leaf = bytes.leafAt(to);
    int size = type.kind.sizeBytes;
    if (leaf != null && leaf.offset == 0 && leaf.type().isReference() && leaf.sizeBytes() == size) {
      ((Pointer) leaf.base).setRef(recast(value, type, leaf.type()));
      return;
    }
    for (int index = 0; index < size / WORD; index++) {
      Address word = to.plus((long) index * WORD);
      if (isPointerWord(type, index)) {
        storePointer(word, pointerWord(memory, value, type, index));
      } else {
        bytes.writeBits(word, WORD, plainWord(value, type, index));
      }
    }
  }

  /** A reference as one of another type of the same size. */
  @Nullable Object recast(@Nullable Object value, Type from, Type to) {
    Cell cell = new Cell();
    cell.ref = value;
    return load(Address.at(cell, from), to);
  }

  /**
   * A value with one word changed: to {@code pointer} if it holds one, and else to {@code bits}.
   */
  @Nullable Object withWord(
      @Nullable Object old, Type type, int index, @Nullable Address pointer, long bits) {
    Address first =
        index == 0 || !isPointerWord(type, 0) ? pointer : pointerWord(memory, old, type, 0);
    return switch (type.kind) {
      case STRING -> {
        long length = index == 1 ? bits : Str.len((Str) old);
        Address data = Address.orForged(first);
        yield first == null && length == 0
            ? null
            : conversion.text(data, length, Bytes.remaining(data));
      }
      case SLICE ->
          slice(
              first,
              type,
              index == 1 ? bits : plainWord(old, type, 1),
              index == 2 ? bits : plainWord(old, type, 2));
      case INTERFACE -> {
        if (first == null && index == 1 && pointer != null) {
          throw conversion.refusal("cannot give an interface its value before its type");
        }
        yield iface(first, index == 1 ? pointer : pointerWord(memory, old, type, 1));
      }
      case COMPLEX64 -> complex64(bits);
      case COMPLEX128 ->
          complex128(
              index == 0 ? bits : plainWord(old, type, 0),
              index == 1 ? bits : plainWord(old, type, 1));
      default -> reference(pointer, type);
    };
  }

  private long loadWord(Address from, int index) {
    return bytes.readBits(from.plus((long) index * WORD), WORD);
  }

  private @Nullable Address loadPointer(Address from) {
    Address leaf = pointerLeaf(from);
    return leaf == null
        ? memory.numbers.at(bytes.readBits(from, WORD), null)
        : pointerWord(
            memory, ((Pointer) leaf.base).getRef(), leaf.type(), (int) leaf.offset / WORD);
  }

  private void storePointer(Address to, @Nullable Address pointer) {
    Address leaf = pointerLeaf(to);
    if (leaf == null) {
      bytes.writeBits(to, WORD, memory.numbers.of(pointer, null));
      return;
    }
    Pointer variable = (Pointer) leaf.base;
    int index = (int) leaf.offset / WORD;
    synchronized (memory.partialWrites) {
      variable.setRef(withWord(variable.getRef(), leaf.type(), index, pointer, 0));
    }
  }

  /** The address from its variable, if the word there is a pointer. */
  private @Nullable Address pointerLeaf(Address at) {
    Address leaf = bytes.leafAt(at);
    return leaf != null
            && leaf.offset % WORD == 0
            && isPointerWord(leaf.type(), (int) leaf.offset / WORD)
        ? leaf
        : null;
  }

  /** A value that is one pointer. */
  private @Nullable Object reference(@Nullable Address target, Type type) {
    if (target == null || type.kind == TypeKind.UNSAFE_POINTER) {
      return target;
    } else if (type.kind == TypeKind.POINTER) {
      return conversion.pointerAt(target, type.elem());
    } else if (target.form == Form.OPAQUE
        && target.offset == 0
        && target.hasType()
        && memory.likeness.alike(target.type(), type)) {
      return target.base;
    }
    throw conversion.refusal("cannot take " + target.describe() + " for a " + type);
  }

  private @Nullable Slice slice(@Nullable Address data, Type type, long length, long capacity) {
    return data == null && length == 0 && capacity == 0
        ? null
        : conversion.elements(Address.orForged(data), type.elem(), length, capacity);
  }

  private @Nullable Iface iface(@Nullable Address typeWord, @Nullable Address data) {
    if (typeWord == null) {
      return null;
    }
    if (!(typeWord.base instanceof Type type) || typeWord.offset != 0) {
      throw conversion.refusal("cannot take " + typeWord.describe() + " for an interface's type");
    }
    Object variable = Values.allocate(type);
    if (type.storage().isPointerShaped()) {
      storePointer(Address.at(variable, type), data);
    } else if (data != null) {
      variable = conversion.pointerAt(data, type);
    }
    if (type.isAggregate) {
      return new Iface(type, 0, Values.copy(variable, type));
    }
    return type.isReference()
        ? new Iface(type, 0, ((Pointer) variable).getRef())
        : new Iface(type, ((Pointer) variable).getWord(), null);
  }

  private static Complex complex64(long bits) {
    return new Complex(
        Numbers.float32FromBits(bits), Numbers.float32FromBits(bits >>> Integer.SIZE));
  }

  private static Complex complex128(long real, long imag) {
    return new Complex(Double.longBitsToDouble(real), Double.longBitsToDouble(imag));
  }
}
