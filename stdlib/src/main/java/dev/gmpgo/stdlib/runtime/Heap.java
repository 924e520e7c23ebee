package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Machine;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What one run knows of the JVM's collector.
 *
 * <p>A full collection costs far more than Go's, and programs call {@code runtime.GC} in loops. So
 * it is put off until something could tell: a cleanup, or a reading of the heap's size.
 */
final class Heap {
  /** A call that waits for an object to be collected. */
  static final class Cleanup extends WeakReference<Object> {
    final Closure call;

    Cleanup(Object watched, Closure call) {
      super(watched);
      this.call = call;
    }
  }

  /** Sizes in bytes. {@code everUsed} sums the growth between readings. */
  record Usage(long used, long reserved, long everUsed, long lastCollectedWallNanos) {}

  private final Set<Cleanup> cleanups = new LinkedHashSet<>();
  private final AtomicLong collections = new AtomicLong();
  private boolean collectionOwed;
  private long lastCollectedWallNanos;
  private long lastUsedBytes;
  private long everUsedBytes;

  static Heap of(Machine machine) {
    return machine.service(Heap.class, unused -> new Heap());
  }

  /** How many collections the program has asked for. */
  long collections() {
    return collections.get();
  }

  /** Returns the cleanups that are due. */
  synchronized List<Cleanup> collect(long wallNanos) {
    collections.incrementAndGet();
    lastCollectedWallNanos = wallNanos;
    collectionOwed = true;
    List<Cleanup> due = new ArrayList<>();
    if (!cleanups.isEmpty()) {
      settle();
      for (Cleanup cleanup : cleanups) {
        if (cleanup.refersTo(null)) {
          due.add(cleanup);
        }
      }
      due.forEach(cleanups::remove);
    }
    return due;
  }

  synchronized Usage measure() {
    settle();
    long used = noteUsedBytes();
    long reserved = Math.max(used, Runtime.getRuntime().totalMemory());
    return new Usage(used, reserved, everUsedBytes, lastCollectedWallNanos);
  }

  synchronized void add(Cleanup cleanup) {
    cleanups.add(cleanup);
  }

  synchronized void remove(Cleanup cleanup) {
    cleanups.remove(cleanup);
  }

  private void settle() {
    if (collectionOwed) {
      collectionOwed = false;
      noteUsedBytes();
      System.gc();
    }
  }

  private long noteUsedBytes() {
    Runtime jvm = Runtime.getRuntime();
    long used = jvm.totalMemory() - jvm.freeMemory();
    everUsedBytes += Math.max(0, used - lastUsedBytes);
    lastUsedBytes = used;
    return used;
  }
}
