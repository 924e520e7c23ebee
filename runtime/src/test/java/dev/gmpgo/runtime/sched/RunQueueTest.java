package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The run queue on one thread, at its edges. {@link RunQueueModelTest} adds the thieves. */
class RunQueueTest {
  private static final int CAPACITY = 4;

  @ParameterizedTest
  @ValueSource(ints = {0, -3, Integer.MAX_VALUE - 3})
  void theRingIsAQueueWhereverItsIndicesWrap(int firstIndex) {
    RunQueue ring = new RunQueue(CAPACITY, firstIndex);
    ArrayDeque<G> model = new ArrayDeque<>();
    SplittableRandom random = new SplittableRandom(firstIndex);
    for (int step = 0; step < 1000; step++) {
      int operation = random.nextInt(5);
      if (operation == 0) {
        assertSame(model.poll(), ring.poll());
      } else if (operation == 1) {
        G[] taken = new G[CAPACITY];
        int held = ring.takeHalf(taken, 1);
        assertEquals(model.size(), held);
        for (int i = 0; i < (held + 1) / 2; i++) {
          assertSame(model.poll(), taken[i]);
        }
      } else if (!ring.isFull()) {
        model.add(new Script());
        ring.add(model.getLast());
      }
      assertEquals(model.size(), ring.size());
      assertEquals(model.size() == CAPACITY, ring.isFull());
    }
  }

  @Test
  void runnextHoldsTheLatestAndCountsAsWork() {
    RunQueue queue = new RunQueue(CAPACITY, 0);
    G first = new Script();
    G second = new Script();
    assertNull(queue.swapNext(first));
    assertSame(first, queue.swapNext(second));
    assertTrue(!queue.isEmpty() && queue.size() == 0);
    assertSame(second, queue.takeNext());
    assertTrue(queue.isEmpty());
  }
}
