package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

/** Lincheck interleaves an owner and a thief on a tiny queue whose indices overflow. */
class RunQueueModelTest {
  private static final int CAPACITY = 4;
  private static final int GOROUTINES = 7;
  private static final int INTERLEAVINGS = 200;

  @Test
  void everyGoroutineIsTakenOnce() {
    Lincheck.runConcurrentTest(
        INTERLEAVINGS,
        () -> {
          RunQueue queue = new RunQueue(CAPACITY, Integer.MAX_VALUE - 2);
          int[] taken = new int[GOROUTINES];
          int[] stolen = new int[GOROUTINES];
          for (long id = 0; id < 3; id++) {
            push(queue, id, taken);
          }
          race(
              () -> steal(queue, stolen),
              () -> {
                for (long id = 3; id < GOROUTINES; id++) {
                  push(queue, id, taken);
                }
                for (G g = queue.poll(); g != null; g = queue.poll()) {
                  note(g, taken);
                }
                note(queue.takeNext(), taken);
              });
          for (int id = 0; id < GOROUTINES; id++) {
            assertEquals(1, taken[id] + stolen[id]);
          }
        });
  }

  @Test
  void aGoroutineOnItsWayFromRunnextToTheRingIsSeenOnceItHasArrived() {
    Lincheck.runConcurrentTest(
        INTERLEAVINGS,
        () -> {
          RunQueue queue = new RunQueue(CAPACITY, 0);
          push(queue, 0, new int[GOROUTINES]);
          boolean[] seemedEmpty = new boolean[1];
          race(
              () -> {
                push(queue, 1, new int[GOROUTINES]);
                queue.takeNext();
              },
              () -> seemedEmpty[0] = queue.isEmpty());
          assertFalse(seemedEmpty[0]);
        });
  }

  /** As the scheduler starts a goroutine, but a full ring runs its oldest instead of spilling. */
  private static void push(RunQueue queue, long id, int[] taken) {
    G g = new Script();
    g.id = id;
    G displaced = queue.swapNext(g);
    if (displaced != null) {
      if (queue.isFull()) {
        note(queue.poll(), taken);
      }
      queue.add(displaced);
    }
  }

  private static void steal(RunQueue queue, int[] stolen) {
    G[] batch = new G[CAPACITY];
    for (int i = 0, count = RunQueue.half(queue.takeHalf(batch, 1)); i < count; i++) {
      note(batch[i], stolen);
    }
    note(queue.takeNext(), stolen);
  }

  private static void note(G g, int[] taken) {
    if (g != null) {
      taken[(int) g.id]++;
    }
  }

  /** Runs the two on two threads. */
  static void race(Runnable one, Runnable other) {
    Thread thread = new Thread(one);
    thread.start();
    other.run();
    try {
      thread.join();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
