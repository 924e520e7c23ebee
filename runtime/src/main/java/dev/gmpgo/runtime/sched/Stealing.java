package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Place;
import dev.gmpgo.runtime.event.Events.Source;
import dev.gmpgo.runtime.host.Costs;
import org.jspecify.annotations.Nullable;

/** One P's search of the other Ps for work. Only the M that holds it calls these methods. */
final class Stealing {
  private static final int STEAL_ROUNDS = 4;

  /** How long a victim is given to run its own {@code runnext}, which it usually is about to. */
  private static final long RUNNEXT_GRACE_NANOS = 3_000;

  private final P p;

  /**
   * The P whose {@code runnext} it means to steal after a pause, and that P's count of switches.
   */
  private @Nullable P stalked;

  private int stalkedSwitches;
  private long pauseEndNanos;

  Stealing(P p) {
    this.p = p;
  }

  boolean isPausing() {
    return stalked != null;
  }

  long pauseEndNanos() {
    return pauseEndNanos;
  }

  /** Gives up the theft that it was pausing for. */
  void forget() {
    stalked = null;
  }

  /**
   * Visits the other Ps in random orders. If all it finds is the {@code runnext} of a busy P, it
   * leaves that P in {@link #stalked} and the M pausing, and takes the G on the next call provided
   * that the P has not switched since. Two Gs that wake each other thus stay on one P.
   */
  @Nullable G search(M m, P[] all) {
    P awaited = stalked;
    stalked = null;
    if (awaited != null && awaited.switches == stalkedSwitches) {
      G g = stealNext(m, awaited);
      if (g != null) {
        return g;
      }
    }
    for (int round = 1; round <= STEAL_ROUNDS; round++) {
      int stride = randomStride(m, all.length);
      int position = m.random(all.length);
      for (int i = 0; i < all.length; i++, position = (position + stride) % all.length) {
        G g = all[position] == p ? null : rob(m, all[position], round == STEAL_ROUNDS);
        if (g != null) {
          return g;
        }
      }
    }
    if (stalked != null) {
      pauseEndNanos = m.host.now() + RUNNEXT_GRACE_NANOS;
    }
    return null;
  }

  private @Nullable G rob(M m, P victim, boolean lastRound) {
    if (lastRound && victim.timers.runDue(m)) {
      G g = p.local.take(m);
      if (g != null) {
        return g;
      }
    }
    if (victim.status == P.IDLE) {
      return null;
    }
    m.host.charge(Costs.CACHE_MISS);
    int available = victim.runq.takeHalf(p.local.batch, 1);
    if (available > 0) {
      int count = RunQueue.half(available);
      noteTheft(m, victim, count, available, Place.LOCAL);
      p.local.keep(m, 0, count - 1, Move.STOLEN);
      return m.found(p.local.takeFromBatch(count - 1), Source.STEAL);
    }
    if (lastRound && victim.runq.peekNext() != null) {
      if (victim.caller != null) {
        return stealNext(m, victim);
      }
      if (stalked == null) {
        stalked = victim;
        stalkedSwitches = victim.switches;
      }
    }
    return null;
  }

  private @Nullable G stealNext(M m, P victim) {
    G g = victim.runq.takeNext();
    if (g == null) {
      return null;
    }
    noteTheft(m, victim, 1, 1, Place.RUNNEXT);
    return m.found(g, Source.STEAL);
  }

  private void noteTheft(M m, P victim, int count, int available, Place from) {
    m.counters.steals++;
    if (m.events != null) {
      m.events.stole(m.id, p.id, victim.id, count, available, from);
    }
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
}
