package dev.gmpgo.vm.machine;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Ends a machine that has its JVM to itself as soon as it is out of memory. Left alone, the JVM
 * collects a full heap again and again for the last few bytes, which takes minutes or for ever. The
 * watch sleeps until there has been a collection, so an idle program pays nothing.
 */
final class MemoryWatch extends Thread {
  /** The least stack of a goroutine in Go. Ours take far less, so a leak would run far longer. */
  private static final int GO_STACK_BYTES = 2048;

  /** So many are allowed on any machine, if they fit. */
  private static final long LEAST_GOROUTINE_LIMIT = 10_000_000;

  private static final double HALF = 0.5;

  /** A heap with less in use is never full, however small its old generation has been made. */
  private static final double LEAST_FULL_SHARE = 0.75;

  /** The rest between two looks at a heap that has room. */
  private static final long PAUSE_MILLIS = 100;

  private final Machine machine;
  private final long mostGoroutines;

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
    OldGeneration old = null;
    try {
      while (true) {
        awaitCollection(collections);
        if (machine.runtime().goroutineCount() > mostGoroutines) {
          machine.reports.runOutOfMemory("runtime: more than " + mostGoroutines + " goroutines\n");
          return;
        }
        if (usedShare() < HALF) {
          Thread.sleep(PAUSE_MILLIS);
        } else {
          old = old != null ? old : new OldGeneration();
          if (usedShare() >= LEAST_FULL_SHARE && old.isFull()) {
            machine.reports.runOutOfMemory("");
            return;
          }
        }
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

  private static double usedShare() {
    Runtime jvm = Runtime.getRuntime();
    return (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
  }
}
