package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A file of bytes: the pages that the run has written, over the real file, over zeros. */
final class PlainFile extends Node {
  private static final int PAGE = Status.BLOCK_BYTES;

  /** File systems differ in the sizes that they allow beyond this. */
  private static final long LARGEST = 1L << 40;

  private final World world;
  private final TreeMap<Long, byte[]> pages = new TreeMap<>();

  /** How much of the real file no truncation has taken. */
  private long realBytes;

  PlainFile(World world, Status status, @Nullable String origin, Disk.Mount mount) {
    super(status, origin, mount);
    this.world = world;
    realBytes = status.size;
  }

  int read(long offset, ByteBuffer into) throws Failure {
    int count = (int) Math.max(0, Math.min(into.remaining(), status.size - offset));
    for (int done = 0; done < count; ) {
      long at = offset + done;
      Map.Entry<Long, byte[]> next = pages.ceilingEntry(at / PAGE);
      int length = count - done;
      if (next != null && next.getKey() == at / PAGE) {
        length = Math.min(length, PAGE - (int) (at % PAGE));
        into.put(into.position() + done, next.getValue(), (int) (at % PAGE), length);
      } else {
        length = next == null ? length : (int) Math.min(length, next.getKey() * PAGE - at);
        readUnwritten(at, into.array(), into.arrayOffset() + into.position() + done, length);
      }
      done += length;
    }
    return count;
  }

  private void readUnwritten(long offset, byte[] into, int start, int length) throws Failure {
    Arrays.fill(into, start, start + length, (byte) 0);
    if (origin != null && offset < realBytes) {
      int real = (int) Math.min(length, realBytes - offset);
      world.disk.read(origin, offset, ByteBuffer.wrap(into, start, real));
    }
  }

  int write(long offset, ByteBuffer bytes) throws Failure {
    int count = bytes.remaining();
    if (count == 0) {
      return 0;
    }
    requireModest(Math.max(offset, offset + count));
    for (long at = offset; bytes.hasRemaining(); ) {
      int length = Math.min(bytes.remaining(), PAGE - (int) (at % PAGE));
      bytes.get(page(at / PAGE), (int) (at % PAGE), length);
      at += length;
    }
    status.size = Math.max(status.size, offset + count);
    status.noteWrite(world.surroundings.now());
    return count;
  }

  private byte[] page(long number) throws Failure {
    byte[] page = pages.get(number);
    if (page == null) {
      world.reserve(PAGE);
      page = new byte[PAGE];
      readUnwritten(number * PAGE, page, 0, PAGE);
      pages.put(number, page);
    }
    return page;
  }

  void truncate(long size) throws Failure {
    requireModest(size);
    dropFrom((size + PAGE - 1) / PAGE);
    byte[] last = pages.get(size / PAGE);
    if (last != null) {
      Arrays.fill(last, (int) (size % PAGE), PAGE, (byte) 0);
    }
    realBytes = Math.min(realBytes, size);
    status.size = size;
    status.noteWrite(world.surroundings.now());
  }

  private static void requireModest(long size) throws Failure {
    if (size > LARGEST) {
      throw Failure.unmodelled("make a file of over a terabyte");
    }
  }

  private void dropFrom(long page) {
    Map<Long, byte[]> dropped = pages.tailMap(page);
    world.free((long) dropped.size() * PAGE);
    dropped.clear();
  }

  @Override
  void dropIfUnused() {
    if (status.links == 0 && opened.isEmpty()) {
      dropFrom(0);
    }
  }
}
