package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.machine.Machine;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The size of the JVM's heap, as one run sees it.
 *
 * <p>A full collection costs far more than Go's, and programs call {@code runtime.GC} in loops. So
 * one that nothing waits for is put off until the heap is measured.
 */
public final class Heap {
  /** Sizes in bytes. {@code everUsed} sums the growth between readings. */
  record Usage(long used, long reserved, long everUsed, long lastCollectedWallNanos) {}

  private final AtomicLong collections = new AtomicLong();
  private boolean collectionOwed;
  private long lastCollectedWallNanos;
  private long lastUsedBytes;
  private long everUsedBytes;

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
    lastCollectedWallNanos = wallNanos;
    collectionOwed = isPutOff;
    noteUsedBytes();
  }

  synchronized Usage measure() {
    if (collectionOwed) {
      collectionOwed = false;
      noteUsedBytes();
      System.gc();
    }
    long used = noteUsedBytes();
    long reserved = Math.max(used, Runtime.getRuntime().totalMemory());
    return new Usage(used, reserved, everUsedBytes, lastCollectedWallNanos);
  }

  private long noteUsedBytes() {
    long used = usedBytes();
    everUsedBytes += Math.max(0, used - lastUsedBytes);
    lastUsedBytes = used;
    return used;
  }
}
