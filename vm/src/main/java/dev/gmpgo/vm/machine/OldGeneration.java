package dev.gmpgo.vm.machine;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import org.jspecify.annotations.Nullable;

/**
 * The part of the JVM's heap that holds what lasts. Once live objects fill it, every collection is
 * of the whole heap, and a program all but stops, though the JVM still has room.
 */
final class OldGeneration {
  private static final double FULL_SHARE = 0.97;

  private final @Nullable MemoryPoolMXBean pool;
  private final long maxBytes;

  @SuppressWarnings("unused") // Written, so that the allocation is not optimised away.
  private volatile long @Nullable [] probe;

  /** This loads Java's management classes, which takes as long as a start. */
  OldGeneration() {
    MemoryPoolMXBean largest = null;
    long largestBytes = 0;
    for (MemoryPoolMXBean each : ManagementFactory.getMemoryPoolMXBeans()) {
      if (each.getType() == MemoryType.HEAP && each.getUsage().getMax() >= largestBytes) {
        largest = each;
        largestBytes = each.getUsage().getMax();
      }
    }
    pool = largest;
    maxBytes = largestBytes;
  }

  /** It costs nothing unless the last full collection has left it so, and then two more. */
  boolean isFull() {
    if (!wasLeftFull()) {
      return false;
    }
    // Only before it refuses does the JVM free all that it can, such as the spares of a sync.Pool.
    long youngBytes = Runtime.getRuntime().maxMemory() - maxBytes;
    long moreThanIsFree = youngBytes + (long) (maxBytes * (1 - FULL_SHARE));
    try {
      probe = new long[(int) Math.min(moreThanIsFree / Long.BYTES, Integer.MAX_VALUE / 2)];
      probe = null;
      return false;
    } catch (OutOfMemoryError refused) {
      return wasLeftFull();
    }
  }

  private boolean wasLeftFull() {
    MemoryUsage usage = pool == null ? null : pool.getCollectionUsage();
    return usage != null && usage.getUsed() >= maxBytes * FULL_SHARE;
  }
}
