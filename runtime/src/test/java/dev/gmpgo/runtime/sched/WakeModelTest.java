package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.runtime.timer.Timer;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

/**
 * Lincheck interleaves an M that makes work with one that is going to sleep: no wake-up may be
 * lost. It explores orders of steps, not weak memory, so it can miss an absent fence.
 */
class WakeModelTest {
  private static final int INTERLEAVINGS = 250;

  @Test
  void aNewGoroutineIsFoundOrGetsASpinner() {
    Lincheck.runConcurrentTest(
        INTERLEAVINGS,
        () -> {
          TwoMs world = new TwoMs();
          G[] found = new G[1];
          RunQueueModelTest.race(
              () -> found[0] = world.searchUntilRest(), () -> world.busy.spawn(new Script()));
          assertTrue(found[0] != null || world.sched.spinningMs() > 0);
        });
  }

  @Test
  void aNewTimerIsWatchedOrGetsASpinner() {
    Lincheck.runConcurrentTest(
        INTERLEAVINGS,
        () -> {
          TwoMs world = new TwoMs();
          RunQueueModelTest.race(
              world::searchUntilRest, () -> world.busy.addTimer(new Script(), Timer.NEVER - 1));
          assertTrue(world.sched.sleeper.m() != null || world.sched.spinningMs() > 0);
        });
  }

  /** A runtime that is never started, with a busy M on P0 and a spinning one on P1. */
  private static final class TwoMs {
    final Sched sched = new GoRuntime(new Options().seed(1).procs(2), new Endings()).sched;
    final M busy = holderOf(0);
    final M spinner = holderOf(1);

    TwoMs() {
      sched.startSpinning(spinner);
    }

    private M holderOf(int p) {
      M m = sched.addM(sched.nextMId++);
      sched.allp[p].status = P.RUNNING;
      m.acquireP(sched.allp[p]);
      m.state = M.SCHEDULING;
      return m;
    }

    G searchUntilRest() {
      G g = null;
      while (g == null && spinner.state == M.SCHEDULING) {
        g = sched.scheduler.findRunnable(spinner);
      }
      return g;
    }
  }
}
