package dev.gmpgo.stdlib.encoding;

import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** Integers as bytes. Like Go, each checks the last byte's index before it touches any. */
public final class EndianNatives {
  private EndianNatives() {}

  public static long Big(@Nullable Slice b, int size) {
    return Long.reverseBytes(Little(b, size)) >>> unusedBits(size);
  }

  public static long Little(@Nullable Slice b, int size) {
    int last = Slice.place(b, size - 1);
    byte[] bytes = Values.nonNil(b).bytes();
    long value = 0;
    for (int i = 0; i < size; i++) {
      value = value << Byte.SIZE | (bytes[last - i] & 0xff);
    }
    return value;
  }

  public static void PutBig(@Nullable Slice b, int size, long value) {
    PutLittle(b, size, Long.reverseBytes(value << unusedBits(size)));
  }

  public static void PutLittle(@Nullable Slice b, int size, long value) {
    int first = Slice.place(b, size - 1) - (size - 1);
    byte[] bytes = Values.nonNil(b).bytes();
    for (int i = 0; i < size; i++) {
      bytes[first + i] = (byte) (value >>> (Byte.SIZE * i));
    }
  }

  private static int unusedBits(int size) {
    return Long.SIZE - Byte.SIZE * size;
  }
}
