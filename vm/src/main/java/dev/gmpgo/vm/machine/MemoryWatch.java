package dev.gmpgo.vm.machine;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Ends a machine that has its JVM to itself as soon as it is out of memory. Left alone, the JVM
 * collects a full heap again and again for the last few bytes, which takes minutes. The watch
 * sleeps until there has been a collection, so an idle program pays nothing.
 */
final class MemoryWatch extends Thread {
  /** The least stack of a goroutine in Go. Ours take far less, so a leak would run far longer. */
  private static final int GO_STACK_BYTES = 2048;

  /** So many are allowed on any machine, if they fit. */
  private static final long LEAST_GOROUTINE_LIMIT = 10_000_000;

  /**
   * A heap is looked into with less than this share free, and is full if twice that cannot be had.
   */
  private static final int SHARES = 100;

  private static final int PROBE_PIECES = 256;
  private static final long PAUSE_MILLIS = 100;

  private final Machine machine;
  private final long maxBytes = Runtime.getRuntime().maxMemory();
  private final long mostGoroutines;

  @SuppressWarnings("unused") // Written, so that the allocation is not optimised away.
  private volatile long @Nullable [][] probe;

  MemoryWatch(Machine machine, long mostGoroutines) {
    super("gmpgo-memory");
    this.machine = machine;
    this.mostGoroutines = mostGoroutines;
    setDaemon(true);
  }

  /** As many as Go could hold on this machine, of whose memory the launcher gives the heap 75%. */
  static long goroutineLimit() {
    return Math.max(
        LEAST_GOROUTINE_LIMIT, Runtime.getRuntime().maxMemory() / 3 * 4 / GO_STACK_BYTES);
  }

  @Override
  public void run() {
    ReferenceQueue<Object> collections = new ReferenceQueue<>();
    try {
      while (true) {
        awaitCollection(collections);
        long startNanos = System.nanoTime();
        if (machine.runtime().goroutineCount() > mostGoroutines) {
          machine.reports.runOutOfMemory("runtime: more than " + mostGoroutines + " goroutines\n");
          return;
        }
        probeIfNearlyFull();
        // A program that lives near the limit keeps most of its time.
        Thread.sleep(PAUSE_MILLIS + 2 * (System.nanoTime() - startNanos) / 1_000_000);
      }
    } catch (OutOfMemoryError full) {
      machine.reports.runOutOfMemory("");
    } catch (InterruptedException ended) {
      // The machine has ended.
    }
  }

  private static void awaitCollection(ReferenceQueue<Object> queue) throws InterruptedException {
    Reference<Object> bait = new WeakReference<>(new Object(), queue);
    try {
      queue.remove();
    } finally {
      Reference.reachabilityFence(bait);
    }
  }

  /** Only the JVM knows what is garbage, and it frees all that it can before it refuses. */
  private void probeIfNearlyFull() {
    Runtime jvm = Runtime.getRuntime();
    if (maxBytes - jvm.totalMemory() + jvm.freeMemory() < maxBytes / SHARES) {
      probe = new long[PROBE_PIECES][(int) (2 * maxBytes / SHARES / PROBE_PIECES / Long.BYTES)];
      probe = null;
    }
  }
}
