package dev.gmpgo.stdlib.os;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Memory outside the heap that lasts for one call. The system never sees the program's own. */
final class Scratch implements AutoCloseable {
  private long[] blocks = new long[4];
  private int count;

  /** The address of a block that holds anything. */
  long reserve(long size) {
    if (count == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * count);
    }
    long address = Native.malloc(Math.max(size, 1));
    if (address == 0) {
      throw new OutOfMemoryError("no memory for a system call");
    }
    blocks[count++] = address;
    return address;
  }

  long copyOf(byte[] bytes) {
    return copyOf(Slice.of(bytes), bytes.length);
  }

  long copyOf(@Nullable Slice bytes, int length) {
    long address = reserve(length);
    if (bytes != null) {
      new Pointer(address).write(0, bytes.bytes(), bytes.offset, length);
    }
    return address;
  }

  /** The address of these words, in a row. */
  long words(long... words) {
    long address = reserve((long) words.length * Long.BYTES);
    new Pointer(address).write(0, words, 0, words.length);
    return address;
  }

  /** The address of {@code text} with a zero after it. */
  long text(@Nullable Str text) {
    Str s = Str.orEmpty(text);
    byte[] copy = new byte[s.length + 1];
    System.arraycopy(s.bytes, s.offset, copy, 0, s.length);
    return copyOf(copy);
  }

  /** Whether the system would see only a part of {@code text}. */
  static boolean hasZero(@Nullable Str text) {
    for (int i = 0; i < Str.len(text); i++) {
      if (Str.index(text, i) == 0) {
        return true;
      }
    }
    return false;
  }

  static byte[] bytesAt(long address, long length) {
    return new Pointer(address).getByteArray(0, (int) length);
  }

  static int intAt(long address) {
    return new Pointer(address).getInt(0);
  }

  /** Hands the program what a read has put at {@code address}, and returns that read's result. */
  static long deliver(long result, long address, @Nullable Slice into) {
    if (result > 0 && into != null) {
      new Pointer(address).read(0, into.bytes(), into.offset, (int) Math.min(result, into.length));
    }
    return result;
  }

  @Override
  public void close() {
    while (count > 0) {
      Native.free(blocks[--count]);
    }
  }
}
