package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.natives.Bound;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Elements;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** Integers as bytes. Like Go, each checks the last byte's index before it touches any. */
public final class EndianNatives {
  private EndianNatives() {}

  public static long Big(@Reads(Extent.PREFIX) @Nullable Slice b, @Bound int size) {
    return Long.reverseBytes(Little(b, size)) >>> unusedBits(size);
  }

  public static long Little(@Reads(Extent.PREFIX) @Nullable Slice b, @Bound int size) {
    int last = Slice.place(b, size - 1);
    Object bytes = Values.nonNil(b).array;
    long value = 0;
    for (int i = 0; i < size; i++) {
      value = value << Byte.SIZE | Elements.getByte(bytes, last - i);
    }
    return value;
  }

  public static void PutBig(@Writes(Extent.PREFIX) @Nullable Slice b, @Bound int size, long value) {
    PutLittle(b, size, Long.reverseBytes(value << unusedBits(size)));
  }

  public static void PutLittle(
      @Writes(Extent.PREFIX) @Nullable Slice b, @Bound int size, long value) {
    int first = Slice.place(b, size - 1) - (size - 1);
    Object bytes = Values.nonNil(b).array;
    for (int i = 0; i < size; i++) {
      Elements.setByte(bytes, first + i, value >>> (Byte.SIZE * i));
    }
  }

  private static int unusedBits(int size) {
    return Long.SIZE - Byte.SIZE * size;
  }
}
