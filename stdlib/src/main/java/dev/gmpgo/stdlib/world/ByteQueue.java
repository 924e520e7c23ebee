package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The bytes that have been written to a stream, and not yet read. */
final class ByteQueue {
  private final World world;
  private byte[] bytes = new byte[0];
  private int start;
  private int end;

  ByteQueue(World world) {
    this.world = world;
  }

  int size() {
    return end - start;
  }

  boolean isEmpty() {
    return start == end;
  }

  void add(ByteBuffer from, int count) throws Failure {
    if (count > bytes.length - end) {
      int room = 2 * size() + count;
      world.reserve(room - bytes.length);
      bytes = Arrays.copyOfRange(bytes, start, start + room);
      end -= start;
      start = 0;
    }
    from.get(bytes, end, count);
    end += count;
  }

  void peek(ByteBuffer into, int count) {
    into.put(bytes, start, count);
  }

  void drop(int count) {
    start += count;
    if (isEmpty()) {
      world.free(bytes.length);
      bytes = new byte[0];
      start = 0;
      end = 0;
    }
  }
}
