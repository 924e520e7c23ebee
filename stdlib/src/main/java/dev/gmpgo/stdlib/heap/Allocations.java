package dev.gmpgo.stdlib.heap;

import com.sun.management.ThreadMXBean;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** Counts the bytes that a machine's threads allocate. Guarded by its {@link Heap}. */
final class Allocations {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** By the id of a thread, what the JVM had counted for it at the last reading. */
  private Map<Long, Long> counted = new HashMap<>();

  // The thread that made that reading, and its count afterwards. Boxing these would allocate.
  private long readerId;
  private long readerBytes;

  /** Since the last reading. A thread that has ended meanwhile takes its share with it. */
  long newBytes(Machine machine) {
    long own = THREADS.getCurrentThreadAllocatedBytes();
    Map<Long, Long> earlier = counted;
    earlier.put(readerId, readerBytes);
    readerId = Thread.currentThread().getId();
    counted = new HashMap<>();
    counted.put(readerId, own);
    for (Context context : machine.contexts()) {
      Thread thread = context.m.thread();
      if (thread != null) {
        counted.putIfAbsent(thread.getId(), THREADS.getThreadAllocatedBytes(thread.getId()));
      }
    }
    long bytes = 0;
    for (Map.Entry<Long, Long> entry : counted.entrySet()) {
      bytes += Math.max(0, entry.getValue() - earlier.getOrDefault(entry.getKey(), 0L));
    }
    return bytes;
  }

  /**
   * Leaves out what this thread has allocated since the reading, which is the cost of measuring.
   */
  void skipOwn() {
    readerBytes = THREADS.getCurrentThreadAllocatedBytes();
  }
}
