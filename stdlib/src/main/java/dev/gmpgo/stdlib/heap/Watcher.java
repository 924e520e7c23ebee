package dev.gmpgo.stdlib.heap;

import dev.gmpgo.runtime.sched.GoRuntime;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * A thread that starts cleanups as the JVM collects their objects. The JVM by itself finds no
 * finalizer's object, and may leave an old object for ever, so while the program allocates this
 * also makes collections: at long intervals, which double while they find nothing.
 */
final class Watcher implements AutoCloseable {
  /** A collection is followed by at least this many times its length without one. */
  private static final long REST_FACTOR = 25;

  private static final long LEAST_REST_MILLIS = 250;

  /** What a full collection takes, roughly, before one has been timed. */
  private static final long BYTES_COLLECTED_PER_MILLI = 1 << 20;

  /** Go's collector, too, waits until a program has allocated this much. */
  private static final long LEAST_CHANGE_BYTES = 4 << 20;

  final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  private final Collector collector;
  private final GoRuntime runtime;
  private final Thread thread;

  private long restMillis = LEAST_REST_MILLIS;
  private long lastUsedBytes = Heap.usedBytes();
  private boolean hasAllocated;

  private Watcher(Collector collector) {
    this.collector = collector;
    runtime = collector.machine.runtime();
    thread = new Thread(this::run, "gmpgo-cleanups");
    thread.setDaemon(true);
  }

  static Watcher start(Collector collector) {
    Watcher watcher = new Watcher(collector);
    watcher.thread.start();
    return watcher;
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void run() {
    try {
      while (!runtime.hasEnded()) {
        step();
      }
    } catch (InterruptedException | OutOfMemoryError e) {
      // The machine has ended, or one of its own threads is about to meet the full heap.
    }
  }

  private void step() throws InterruptedException {
    Reference<?> gone = collected.remove(LEAST_REST_MILLIS);
    if (gone != null) {
      for (; gone != null; gone = collected.poll()) {
        collector.cleanups.check(((Cleanups.Part) gone).cleanup);
      }
      if (collector.syncEvents != null) {
        whileStopped(collector::orderCalls);
      }
    }
    if (isCollectionDue()) {
      whileStopped(this::collect);
    }
    if (collector.callsDue() > 0) {
      // A goroutine that finds the runner claimed may wait for its call: that is no deadlock.
      runtime.hold();
      collector.startRunners(runtime::submit);
      runtime.release();
    }
  }

  private boolean isCollectionDue() {
    long used = Heap.usedBytes();
    hasAllocated |= Math.abs(used - lastUsedBytes) >= LEAST_CHANGE_BYTES;
    long restedMillis =
        TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - collector.lastCollectedNanos);
    return hasAllocated
        && restedMillis >= Math.max(restMillis, REST_FACTOR * used / BYTES_COLLECTED_PER_MILLI)
        && collector.finalizers.count() + collector.cleanups.count() + collector.anchors.count()
            > 0;
  }

  private void collect() {
    long startNanos = System.nanoTime();
    boolean found = collector.collect();
    long earnedMillis = REST_FACTOR * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    restMillis = Math.max(earnedMillis, found ? LEAST_REST_MILLIS : 2 * restMillis);
    lastUsedBytes = Heap.usedBytes();
    hasAllocated = false;
  }

  private void whileStopped(Runnable action) throws InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    runtime.stopTheWorld(
        () -> {
          action.run();
          done.countDown();
        });
    done.await();
  }
}
