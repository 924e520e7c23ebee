package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Slice;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The size of the JVM's heap, as one run sees it.
 *
 * <p>A full collection costs far more than Go's, and programs call {@code runtime.GC} in loops. So
 * one that nothing waits for is put off until the heap is measured.
 */
public final class Heap {
  /** Sizes are in bytes. Of the {@code cycles}, so many were {@code asked} for. */
  record Usage(
      long used, long reserved, long allocated, long cycles, long asked, long pauseNanos) {}

  private final AtomicLong collections = new AtomicLong();
  private boolean collectionOwed;
  private long lastAskedWallNanos;

  // Made at the first reading, since Java's management classes are slow to load.
  private @Nullable Allocations allocations;
  private @Nullable Cycles cycles;

  // Neither ever falls, and what is in use is their difference.
  private long allocatedBytes;
  private long freedBytes;

  private Heap() {}

  public static Heap of(Machine machine) {
    return machine.service(Heap.class, unused -> new Heap());
  }

  static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** How many collections the program has asked for. */
  public long collections() {
    return collections.get();
  }

  /** Counts one, before it is made or put off. */
  synchronized void noteCollection(long wallNanos, boolean isPutOff) {
    collections.incrementAndGet();
    lastAskedWallNanos = wallNanos;
    collectionOwed = isPutOff;
  }

  /** Fills two arrays with those of {@link Cycles}. */
  synchronized Usage measure(Machine machine, Slice pauseNanos, Slice endWallNanos) {
    boolean isFirst = allocations == null;
    allocations = allocations == null ? new Allocations() : allocations;
    allocatedBytes += allocations.newBytes(machine);
    cycles = cycles == null ? new Cycles(machine.runtime()) : cycles;
    if (collectionOwed) {
      collectionOwed = false;
      System.gc();
    }
    long used = usedBytes();
    long asked = collections.get();
    // Between collections the JVM's figure moves by whole buffers, and the threads' are exact.
    if (cycles.catchUp(machine.runtime(), asked, lastAskedWallNanos) || isFirst) {
      allocatedBytes = Math.max(allocatedBytes, freedBytes + used);
    }
    freedBytes = Math.max(freedBytes, allocatedBytes - used);
    cycles.copyTo(pauseNanos, endWallNanos);
    long reserved = Math.max(used, Runtime.getRuntime().totalMemory());
    Usage usage =
        new Usage(
            allocatedBytes - freedBytes,
            reserved,
            allocatedBytes,
            cycles.count,
            asked,
            cycles.totalPauseNanos);
    allocations.skipOwn();
    return usage;
  }
}
