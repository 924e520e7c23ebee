package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The design before Go 1.1: every runnable G, and every timer, is behind the one global lock. A P
 * here is only a permit, which caps the Ms that run Go code at GOMAXPROCS.
 */
class GmScheduler extends Scheduler {
  final TimerHeap timers;

  GmScheduler(Sched sched) {
    super(sched);
    this.timers = new TimerHeap(sched);
  }

  @Override
  final boolean hasPs() {
    return false;
  }

  @Override
  final P newP(int id) {
    return new P(sched, id, Events.NONE, timers);
  }

  @Override
  boolean handsOffAtOnce() {
    return true;
  }

  @Override
  final void put(M m, G g, Move why) {
    sched.lock();
    sched.global.add(m.id, g, why);
    sched.startIdlePAndUnlock(m.id, causeOfWake(why));
  }

  @Override
  final void wake(int by, Cause why) {
    sched.lock();
    sched.startIdlePAndUnlock(by, why);
  }

  @Override
  final @Nullable G findRunnable(M m) {
    timers.runDue(m);
    List<G> polled = m.p().polled;
    if (!polled.isEmpty() || (sched.global.size == 0 && sched.sleeper.pollNetwork(polled))) {
      sched.sleeper.inject(m.id, polled);
    }
    sched.lock();
    if (sched.global.size > 0) {
      G g = takeAndUnlock();
      return g == null ? null : m.found(g, Source.GLOBAL);
    }
    boolean rests = !sched.stopping;
    if (rests) {
      sched.putIdleP(m.releaseP());
    }
    sched.unlock();
    if (rests) {
      sched.rest(m);
    }
    return null;
  }

  /** Takes a G from the queue, which is not empty, or returns null to look again. */
  @Nullable G takeAndUnlock() {
    G g = sched.global.poll();
    sched.unlock();
    return g;
  }
}
