package dev.gmpgo.stdlib.heap;

/**
 * Says when so much has been registered that a collection is due. On a simulated host that depends
 * on the program alone, unless the heap is running out.
 */
final class Pace {
  private static final long LEAST_ALLOWANCE_BYTES = 64 << 20;

  /** Added to each object's size, for what it may own that cannot be seen, such as a file. */
  private static final long REGISTRATION_BYTES = 2048;

  private final boolean isSimulated;
  private long debtBytes;
  private long allowanceBytes;

  /** Catches objects that own much more than they show. */
  private long heapLimitBytes;

  Pace(boolean isSimulated) {
    this.isSimulated = isSimulated;
    restart(0);
  }

  /** Counts an object that only a collection can free. Returns whether one is due. */
  synchronized boolean charge(long sizeBytes) {
    debtBytes += sizeBytes + REGISTRATION_BYTES;
    return debtBytes >= allowanceBytes || Heap.usedBytes() > heapLimitBytes;
  }

  /** After a collection, which so many registrations have survived. */
  synchronized void restart(int survivors) {
    long used = Heap.usedBytes();
    long growth = isSimulated ? 0 : used / 2;
    long headroom = (Runtime.getRuntime().maxMemory() - used) / 2;
    debtBytes = 0;
    allowanceBytes =
        Math.max(LEAST_ALLOWANCE_BYTES, Math.max(growth, survivors * REGISTRATION_BYTES));
    heapLimitBytes =
        used + (isSimulated ? headroom : Math.min(headroom, LEAST_ALLOWANCE_BYTES + growth));
  }
}
