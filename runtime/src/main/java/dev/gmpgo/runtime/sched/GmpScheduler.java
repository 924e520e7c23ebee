package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Source;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Go's scheduler: each P has a queue, and a P with nothing to run steals.
 *
 * <p>No wake-up is lost. A producer publishes a G and then reads the count of spinning Ms; a
 * spinner that gives up lowers that count and then reads every queue. Each has a full fence between
 * its two steps, so at least one sees the other.
 */
final class GmpScheduler extends Scheduler {
  /** One tick in this many serves the global queue first, so that it cannot starve. */
  private static final int FAIRNESS_PERIOD = 61;

  private static final int MAX_BATCH = RunQueue.GO_CAPACITY / 2;

  private final @Nullable Events<G> events;

  GmpScheduler(Sched sched) {
    super(sched);
    this.events = sched.events;
  }

  @Override
  boolean hasPs() {
    return true;
  }

  @Override
  P newP(int id) {
    return new P(sched, id, id, new TimerHeap(null));
  }

  @Override
  void put(M m, G g, Move why) {
    if (why == Move.READIED || why == Move.CREATED) {
      m.p().local.putNext(m, g, why);
    } else if (why == Move.PASSED_MUTEX) {
      m.p().local.putLocal(m, g, why);
      wakeForRing(m, causeOfWake(why));
      return;
    } else if (why == Move.PREEMPTED && sched.stopping) {
      m.p().local.putNext(m, g, why);
      return;
    } else {
      sched.lock();
      sched.global.add(m.id, g, why);
      sched.unlock();
    }
    sched.wakep(m.id, causeOfWake(why));
  }

  @Override
  void wake(int by, Cause why) {
    sched.wakep(by, why);
  }

  @Override
  @Nullable G findRunnable(M m) {
    P p = m.p();
    p.timers.runDue(m);
    // What it found as the sleeper comes first, since no other M can get at that.
    G g = p.polled.isEmpty() ? takeOwn(m, p) : takePolled(m, p);
    if (g == null) {
      g = search(m, p);
    }
    if (g != null) {
      p.stealing.forget();
      if (m.spinning) {
        // There may be more where this came from, so Ms start in a chain.
        sched.stopSpinning(m);
        sched.wakep(m.id, Cause.SPINNER_FOUND_WORK);
      }
    }
    return g;
  }

  /** Adding to a ring is no fence, unlike the swap of {@code runnext} or the taking of a lock. */
  private void wakeForRing(M m, Cause why) {
    VarHandle.fullFence();
    sched.wakep(m.id, why);
  }

  private @Nullable G takeOwn(M m, P p) {
    if (sched.global.size > 0 && Integer.remainderUnsigned(p.schedtick, FAIRNESS_PERIOD) == 0) {
      sched.lock();
      G g = sched.global.poll();
      sched.unlock();
      if (g != null) {
        return m.found(g, Source.FAIRNESS);
      }
    }
    return p.local.take(m);
  }

  private @Nullable G search(M m, P p) {
    if (sched.global.size > 0) {
      sched.lock();
      G g = takeBatchAndUnlock(m, p);
      if (g != null) {
        return g;
      }
    }
    if (sched.sleeper.pollNetwork(p.polled)) {
      return takePolled(m, p);
    }
    // Spinners are kept to half the busy Ps, so that little work cannot burn many cores.
    if (m.spinning || 2 * sched.spinningMs() < sched.allp.length - sched.idlePs) {
      sched.startSpinning(m);
      G g = p.stealing.search(m, sched.allp);
      if (g != null || p.stealing.isPausing()) {
        return g;
      }
    }
    return giveUp(m, p);
  }

  private @Nullable G takeBatchAndUnlock(M m, P p) {
    int available = sched.global.size;
    int count = Math.min(Math.min(available, MAX_BATCH), available / sched.allp.length + 1);
    sched.global.take(p.local.batch, count);
    sched.unlock();
    if (count == 0) {
      return null;
    }
    if (events != null) {
      events.tookBatch(m.id, p.id, count, available);
    }
    p.local.keep(m, 1, count, Move.BATCH);
    if (count > 1 && !m.spinning) {
      // While they were in no queue, the spinner that was woken for them may have given up.
      wakeForRing(m, Cause.BATCH);
    }
    return m.found(p.local.takeFromBatch(0), Source.GLOBAL);
  }

  private G takePolled(M m, P p) {
    sched.sleeper.accept(m.id, p.polled);
    G first = p.polled.get(0);
    for (int i = 1; i < p.polled.size(); i++) {
      p.local.putLocal(m, p.polled.get(i), Move.READIED);
    }
    if (p.polled.size() > 1) {
      wakeForRing(m, Cause.POLLER);
    }
    p.polled.clear();
    return m.found(first, Source.POLLER);
  }

  /** Gives up the P and rests, unless a last look finds a reason not to. */
  private @Nullable G giveUp(M m, P p) {
    sched.lock();
    if (sched.stopping) {
      sched.unlock();
      return null;
    }
    if (sched.global.size > 0) {
      return takeBatchAndUnlock(m, p);
    }
    if (!m.spinning && sched.needSpinning) {
      sched.startSpinning(m);
      sched.unlock();
      return null;
    }
    sched.putIdleP(m.releaseP());
    sched.unlock();
    if (m.spinning) {
      sched.stopSpinning(m);
      P another = sched.anyQueued() ? sched.takeIdlePForSpinner() : null;
      if (another != null) {
        m.acquireP(another);
        sched.startSpinning(m);
        return null;
      }
    }
    sched.rest(m);
    return null;
  }
}
