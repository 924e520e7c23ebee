package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes memory as plain bytes, little-endian. A pointer reads as its number, padding
 * reads as zero, and what is written to padding is dropped.
 */
public final class Bytes {
  static final int WORD = 8;

  private final Conversion conversion;

  public Bytes(Conversion conversion) {
    this.conversion = conversion;
  }

  /** How many bytes the object has from an address on. */
  public static long remaining(@Nullable Address address) {
    Address whole = Address.orForged(address).outermost();
    return whole.holds(0) ? whole.sizeBytes() - whole.offset : 0;
  }

  public void read(Address from, byte[] into, int at, int count) {
    if (from.base instanceof byte[] bytes && from.holds(count)) {
      System.arraycopy(bytes, (int) from.offset, into, at, count);
      return;
    }
    for (int done = 0; done < count; done += WORD) {
      int size = Math.min(WORD, count - done);
      put(into, at + done, size, readBits(from.plus(done), size));
    }
  }

  public void write(Address to, byte[] from, int at, int count) {
    if (to.base instanceof byte[] bytes && to.holds(count)) {
      System.arraycopy(from, at, bytes, (int) to.offset, count);
      return;
    }
    for (int done = 0; done < count; done += WORD) {
      int size = Math.min(WORD, count - done);
      writeBits(to.plus(done), size, get(from, at + done, size));
    }
  }

  /** A boolean or a number other than a complex one, as a word. */
  long loadWord(Address from, Type type) {
    return toWord(readBits(from, type.kind.sizeBytes), type.element);
  }

  void storeWord(Address to, Type type, long word) {
    writeBits(to, type.kind.sizeBytes, toBits(word, type.element));
  }

  /** Up to eight bytes, zero-extended. */
  long readBits(Address from, int count) {
    if (from.base instanceof byte[] bytes && from.holds(count)) {
      return get(bytes, (int) from.offset, count);
    }
    long bits = 0;
    for (int done = 0; done < count; ) {
      Address leaf = leafAt(from.plus(done));
      int size = leaf == null ? 1 : Math.min(count - done, bytesLeftInWord(leaf));
      if (leaf != null) {
        bits |= (wordAround(leaf) >>> shift(leaf) & mask(size)) << (done * Byte.SIZE);
      }
      done += size;
    }
    return bits;
  }

  void writeBits(Address to, int count, long bits) {
    if (to.base instanceof byte[] bytes && to.holds(count)) {
      put(bytes, (int) to.offset, count, bits);
      return;
    }
    for (int done = 0; done < count; ) {
      Address leaf = leafAt(to.plus(done));
      int size = leaf == null ? 1 : Math.min(count - done, bytesLeftInWord(leaf));
      if (leaf != null) {
        writeLeaf(leaf, size, bits >>> (done * Byte.SIZE) & mask(size));
      }
      done += size;
    }
  }

  /** The address from the variable that has a byte; null for padding. */
  @Nullable Address leafAt(Address address) {
    Address at = address.innermost();
    if (!at.holds(1)) {
      throw conversion.outside(at);
    }
    return at.isInLeaf() ? at : null;
  }

  static long toBits(long word, Element element) {
    return element == Element.F32 ? Numbers.float32Bits(Double.longBitsToDouble(word)) : word;
  }

  static long toWord(long bits, Element element) {
    return switch (element) {
      case I8 -> (byte) bits;
      case U8 -> bits & 0xff;
      case I16 -> (short) bits;
      case U16 -> bits & 0xffff;
      case I32 -> (int) bits;
      case U32 -> bits & 0xffff_ffffL;
      case F32 -> Double.doubleToRawLongBits(Numbers.float32FromBits(bits));
      case I64, F64, REF -> bits;
    };
  }

  /** The machine word of a variable that the address lies in, or all of a smaller variable. */
  private long wordAround(Address leaf) {
    Pointer variable = (Pointer) leaf.base;
    Type type = leaf.type();
    if (!type.isReference()) {
      return toBits(variable.getWord(), type.element);
    }
    int index = (int) leaf.offset / WORD;
    Object value = variable.getRef();
    return Headers.isPointerWord(type, index)
        ? conversion.memory.numbers.of(
            Headers.pointerWord(conversion.memory, value, type, index), null)
        : Headers.plainWord(value, type, index);
  }

  /** Goroutines may write different parts of one variable at once, which in Go is no race. */
  private void writeLeaf(Address leaf, int size, long bits) {
    if (size == leaf.sizeBytes()) {
      replaceWord(leaf, bits, size);
      return;
    }
    synchronized (conversion.memory.partialWrites) {
      long kept = size == WORD ? 0 : wordAround(leaf) & ~(mask(size) << shift(leaf));
      replaceWord(leaf, kept | bits << shift(leaf), size);
    }
  }

  private void replaceWord(Address leaf, long bits, int changedBytes) {
    Pointer variable = (Pointer) leaf.base;
    Type type = leaf.type();
    if (!type.isReference()) {
      variable.setWord(toWord(bits, type.element));
      return;
    } else if (changedBytes < WORD && type.storage().hasPointers) {
      throw conversion.refusal("cannot change part of a word of " + leaf.describe());
    }
    int index = (int) leaf.offset / WORD;
    Address pointer =
        Headers.isPointerWord(type, index) ? conversion.memory.numbers.at(bits, null) : null;
    variable.setRef(
        new Headers(conversion).withWord(variable.getRef(), type, index, pointer, bits));
  }

  private static int bytesLeftInWord(Address leaf) {
    return (int) (Math.min(leaf.sizeBytes(), WORD) - leaf.offset % WORD);
  }

  private static int shift(Address leaf) {
    return (int) (leaf.offset % WORD) * Byte.SIZE;
  }

  private static long mask(int bytes) {
    return -1L >>> (Long.SIZE - bytes * Byte.SIZE);
  }

  private static long get(byte[] bytes, int at, int count) {
    long bits = 0;
    for (int i = count - 1; i >= 0; i--) {
      bits = bits << Byte.SIZE | (bytes[at + i] & 0xff);
    }
    return bits;
  }

  private static void put(byte[] bytes, int at, int count, long bits) {
    for (int i = 0; i < count; i++) {
      bytes[at + i] = (byte) (bits >>> (i * Byte.SIZE));
    }
  }
}
