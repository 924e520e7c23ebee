package dev.gmpgo.stdlib.heap;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import dev.gmpgo.runtime.host.Host;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.vm.value.Slice;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * The history of a run's collections, as {@code runtime.MemStats} has it. The JVM gives only
 * totals, so the cycles between two readings share their pause equally and have the end of the
 * last. On a simulated host only those that were asked for count, and they take no time. Guarded by
 * its {@link Heap}.
 */
final class Cycles {
  private static final int KEPT = 256;

  /** Circular: a cycle is at the number of those before it. */
  private final long[] pauseNanos = new long[KEPT];

  private final long[] endWallNanos = new long[KEPT];

  long count;
  long totalPauseNanos;

  private long lastEndWallNanos;
  private long asked;
  private long jvmCount;
  private long jvmMillis;

  /** Passes over the JVM's collections, if they all came before the run. */
  Cycles(GoRuntime runtime) {
    if (!runtime.isSimulated() && nanosSinceJvmCollected() > ageNanos(runtime)) {
      readJvm();
    }
  }

  static long ageNanos(GoRuntime runtime) {
    return runtime.peekNanotime() - Host.FIRST_NANOS;
  }

  /** Adds the cycles since the last reading. Returns whether there were any. */
  boolean catchUp(GoRuntime runtime, long everAsked, long lastAskedWallNanos) {
    long countBefore = jvmCount;
    long millisBefore = jvmMillis;
    if (!runtime.isSimulated()) {
      readJvm();
    }
    long added = Math.max(everAsked - asked, jvmCount - countBefore);
    if (added == 0) {
      return false;
    }
    long end =
        everAsked > asked ? lastAskedWallNanos : runtime.wallNanos() - nanosSinceJvmCollected();
    lastEndWallNanos = Math.max(lastEndWallNanos, end);
    asked = everAsked;
    long eachNanos = MILLISECONDS.toNanos(jvmMillis - millisBefore) / added;
    totalPauseNanos += eachNanos * added;
    count += added;
    for (long cycle = count - Math.min(added, KEPT); cycle < count; cycle++) {
      pauseNanos[(int) (cycle % KEPT)] = eachNanos;
      endWallNanos[(int) (cycle % KEPT)] = lastEndWallNanos;
    }
    return true;
  }

  void copyTo(Slice pauses, Slice ends) {
    System.arraycopy(pauseNanos, 0, pauses.array, pauses.offset, KEPT);
    System.arraycopy(endWallNanos, 0, ends.array, ends.offset, KEPT);
  }

  private void readJvm() {
    jvmCount = 0;
    jvmMillis = 0;
    for (GarbageCollectorMXBean collector : collectors()) {
      jvmCount += collector.getCollectionCount();
      jvmMillis += collector.getCollectionTime();
    }
  }

  /** If it never has, since it started. */
  private static long nanosSinceJvmCollected() {
    long endMillis = 0;
    for (GarbageCollectorMXBean collector : collectors()) {
      GcInfo last = collector.getCollectionCount() > 0 ? collector.getLastGcInfo() : null;
      endMillis = last == null ? endMillis : Math.max(endMillis, last.getEndTime());
    }
    return MILLISECONDS.toNanos(ManagementFactory.getRuntimeMXBean().getUptime() - endMillis);
  }

  private static List<GarbageCollectorMXBean> collectors() {
    return ManagementFactory.getPlatformMXBeans(GarbageCollectorMXBean.class);
  }
}
