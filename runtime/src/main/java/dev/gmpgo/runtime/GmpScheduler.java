package dev.gmpgo.runtime;

import dev.gmpgo.runtime.Events.Cause;
import dev.gmpgo.runtime.Events.Move;
import dev.gmpgo.runtime.Events.Place;
import dev.gmpgo.runtime.Events.Source;
import java.lang.invoke.VarHandle;
import java.util.Objects;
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

  private static final int STEAL_ROUNDS = 4;
  private static final int MAX_BATCH = RunQueue.GO_CAPACITY / 2;

  /** How long a victim is given to run its own {@code runnext}, which it usually is about to. */
  private static final long RUNNEXT_GRACE_NANOS = 3_000;

  private final @Nullable Events events;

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
    return new P(id, id, new TimerHeap(null));
  }

  @Override
  void put(M m, G g, Move why) {
    if (why == Move.READIED || why == Move.CREATED) {
      putNext(m, g, why);
    } else if (why == Move.PASSED_MUTEX) {
      putLocal(m, g, why);
      wakeForRing(m, causeOfWake(why));
      return;
    } else if (why == Move.PREEMPTED && sched.stopping) {
      putNext(m, g, why);
      return;
    } else {
      sched.lock();
      sched.addGlobal(m.id, g, why);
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
    G g = m.polled.isEmpty() ? takeOwn(m, p) : takePolled(m);
    if (g == null) {
      g = search(m, p);
    }
    if (g != null) {
      m.stalked = null;
      if (m.spinning) {
        // There may be more where this came from, so Ms start in a chain.
        sched.stopSpinning(m);
        sched.wakep(m.id, Cause.SPINNER_FOUND_WORK);
      }
    }
    return g;
  }

  private void putNext(M m, G g, Move why) {
    P p = m.p();
    if (events != null) {
      events.queued(m.id, g, Place.RUNNEXT, p.id, why);
    }
    G displaced = p.runq.swapNext(g);
    if (displaced != null) {
      putLocal(m, displaced, Move.DISPLACED);
    }
  }

  private void putLocal(M m, G g, Move why) {
    P p = m.p();
    if (p.runq.isFull() && overflow(m, p, g)) {
      return;
    }
    if (events != null) {
      events.queued(m.id, g, Place.LOCAL, p.id, why);
    }
    p.runq.add(g);
  }

  /** Adding to a ring is no fence, unlike the swap of {@code runnext} or the taking of a lock. */
  private void wakeForRing(M m, Cause why) {
    VarHandle.fullFence();
    sched.wakep(m.id, why);
  }

  /**
   * Moves half of a full ring, and then {@code g}, to the global queue; false if a thief helped.
   */
  private boolean overflow(M m, P p, G g) {
    int count = RunQueue.half(p.runq.takeHalf(m.batch, RunQueue.GO_CAPACITY));
    if (count == 0) {
      return false;
    }
    if (events != null) {
      events.overflowed(m.id, p.id, count + 1);
    }
    m.batch[count] = g;
    sched.lock();
    sched.addGlobal(m.id, m.batch, count + 1, Move.OVERFLOW);
    sched.unlock();
    return true;
  }

  private @Nullable G takeOwn(M m, P p) {
    if (sched.globalSize > 0 && Integer.remainderUnsigned(p.schedtick, FAIRNESS_PERIOD) == 0) {
      sched.lock();
      G g = sched.pollGlobal();
      sched.unlock();
      if (g != null) {
        return m.found(g, Source.FAIRNESS);
      }
    }
    return takeLocal(m, p);
  }

  private static @Nullable G takeLocal(M m, P p) {
    G g = p.runq.takeNext();
    if (g != null) {
      return m.found(g, Source.RUNNEXT);
    }
    g = p.runq.poll();
    return g == null ? null : m.found(g, Source.LOCAL);
  }

  private @Nullable G search(M m, P p) {
    if (sched.globalSize > 0) {
      sched.lock();
      G g = takeBatchAndUnlock(m, p);
      if (g != null) {
        return g;
      }
    }
    if (sched.watch.pollNetwork(m.polled)) {
      return takePolled(m);
    }
    // Spinners are kept to half the busy Ps, so that little work cannot burn many cores.
    if (m.spinning || 2 * sched.spinningMs() < sched.allp.length - sched.idlePs) {
      sched.startSpinning(m);
      G g = steal(m, p);
      if (g != null || m.stalked != null) {
        return g;
      }
    }
    return giveUp(m, p);
  }

  private @Nullable G takeBatchAndUnlock(M m, P p) {
    int available = sched.globalSize;
    int count = Math.min(Math.min(available, MAX_BATCH), available / sched.allp.length + 1);
    sched.takeGlobal(m.batch, count);
    sched.unlock();
    if (count == 0) {
      return null;
    }
    if (events != null) {
      events.tookBatch(m.id, p.id, count, available);
    }
    keep(m, 1, count, Move.BATCH);
    if (count > 1 && !m.spinning) {
      // While they were in no queue, the spinner that was woken for them may have given up.
      wakeForRing(m, Cause.BATCH);
    }
    return m.found(takeFromBatch(m, 0), Source.GLOBAL);
  }

  private G takePolled(M m) {
    sched.watch.accept(m.id, m.polled);
    G first = m.polled.get(0);
    for (int i = 1; i < m.polled.size(); i++) {
      putLocal(m, m.polled.get(i), Move.READIED);
    }
    if (m.polled.size() > 1) {
      wakeForRing(m, Cause.POLLER);
    }
    m.polled.clear();
    return m.found(first, Source.POLLER);
  }

  /**
   * Visits the other Ps in random orders. If all it finds is the {@code runnext} of a busy P, it
   * leaves that P in {@link M#stalked} and the M pausing, and takes the G on the next call provided
   * that the P has not switched since. Two Gs that wake each other thus stay on one P.
   */
  private @Nullable G steal(M m, P p) {
    P stalked = m.stalked;
    m.stalked = null;
    if (stalked != null && stalked.switches == m.stalkedSwitches) {
      G g = stealNext(m, p, stalked);
      if (g != null) {
        return g;
      }
    }
    P[] all = sched.allp;
    for (int round = 1; round <= STEAL_ROUNDS; round++) {
      int stride = randomStride(m, all.length);
      int position = m.random(all.length);
      for (int i = 0; i < all.length; i++, position = (position + stride) % all.length) {
        G g = all[position] == p ? null : rob(m, p, all[position], round == STEAL_ROUNDS);
        if (g != null) {
          return g;
        }
      }
    }
    if (m.stalked != null) {
      m.wakeAtNanos = m.host.now() + RUNNEXT_GRACE_NANOS;
    }
    return null;
  }

  private @Nullable G rob(M m, P p, P victim, boolean lastRound) {
    if (lastRound && victim.timers.runDue(m)) {
      G g = takeLocal(m, p);
      if (g != null) {
        return g;
      }
    }
    if (victim.status == P.IDLE) {
      return null;
    }
    m.host.charge(Costs.CACHE_MISS);
    int available = victim.runq.takeHalf(m.batch, 1);
    if (available > 0) {
      int count = RunQueue.half(available);
      noteTheft(m, p, victim, count, available, Place.LOCAL);
      keep(m, 0, count - 1, Move.STOLEN);
      return m.found(takeFromBatch(m, count - 1), Source.STEAL);
    }
    if (lastRound && victim.runq.peekNext() != null) {
      if (victim.caller != null) {
        return stealNext(m, p, victim);
      }
      if (m.stalked == null) {
        m.stalked = victim;
        m.stalkedSwitches = victim.switches;
      }
    }
    return null;
  }

  private @Nullable G stealNext(M m, P p, P victim) {
    G g = victim.runq.takeNext();
    if (g == null) {
      return null;
    }
    noteTheft(m, p, victim, 1, 1, Place.RUNNEXT);
    return m.found(g, Source.STEAL);
  }

  private void noteTheft(M m, P p, P victim, int count, int available, Place from) {
    m.tally.steals++;
    if (events != null) {
      events.stole(m.id, p.id, victim.id, count, available, from);
    }
  }

  /** Moves part of the M's batch to its ring, which was empty and so cannot overflow. */
  private void keep(M m, int from, int to, Move why) {
    for (int i = from; i < to; i++) {
      putLocal(m, takeFromBatch(m, i), why);
    }
  }

  private static G takeFromBatch(M m, int index) {
    G g = Objects.requireNonNull(m.batch[index]);
    m.batch[index] = null;
    return g;
  }

  /** A stride coprime to {@code count}, so that stepping by it visits every P once. */
  private static int randomStride(M m, int count) {
    while (true) {
      int stride = 1 + m.random(count);
      int a = count;
      for (int b = stride; b != 0; ) {
        int rest = a % b;
        a = b;
        b = rest;
      }
      if (a == 1) {
        return stride;
      }
    }
  }

  /** Gives up the P and rests, unless a last look finds a reason not to. */
  private @Nullable G giveUp(M m, P p) {
    sched.lock();
    if (sched.stopping) {
      sched.unlock();
      return null;
    }
    if (sched.globalSize > 0) {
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
      P another = anyWork() ? sched.takeIdlePForSpinner() : null;
      if (another != null) {
        m.acquireP(another);
        sched.startSpinning(m);
        return null;
      }
    }
    sched.rest(m);
    return null;
  }

  private boolean anyWork() {
    for (P p : sched.allp) {
      if (!p.runq.isEmpty()) {
        return true;
      }
    }
    return sched.globalSize > 0;
  }
}
