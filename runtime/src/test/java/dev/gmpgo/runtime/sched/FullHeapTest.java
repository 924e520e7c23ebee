package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FullHeapTest {
  @Test
  void aRunIsEndedThoughItsReserveHasBeenTaken() {
    FullHeap heap = new FullHeap();
    GoRuntime runtime = new GoRuntime(new Options().procs(1), heap);
    runtime.useNetwork(heap);
    runtime.start(new Script().then(m -> m.threadLock.releaseMain()));
    while (!runtime.hasSleeper()) {
      Thread.onSpinWait();
    }
    heap.isFull = true;
    runtime.exit(0);

    assertEquals(2, runtime.await());
    assertInstanceOf(OutOfMemoryError.class, heap.crash);
  }

  /** It is the network too, since ending a run interrupts that. */
  private static final class FullHeap extends Endings implements Network {
    volatile boolean isFull;
    Throwable crash;

    @Override
    public void releaseMemory() {
      isFull = false;
    }

    @Override
    public void crashed(Throwable cause) {
      crash = cause;
    }

    @Override
    public void interrupt() {
      if (isFull) {
        throw new OutOfMemoryError();
      }
    }

    @Override
    public boolean hasWaiters() {
      return true;
    }

    @Override
    public void block(long timeoutNanos, List<G> found) {
      LockSupport.parkNanos(timeoutNanos);
    }

    @Override
    public void waitersLeft(int count) {}

    @Override
    public void poll(List<G> found) {}

    @Override
    public void close() {}
  }
}
