package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.metrics.Counters;
import dev.gmpgo.runtime.metrics.Snapshot;
import dev.gmpgo.runtime.metrics.Snapshot.Activity;
import dev.gmpgo.runtime.metrics.Snapshot.OfM;
import dev.gmpgo.runtime.metrics.Snapshot.OfP;
import dev.gmpgo.runtime.metrics.Stats;
import java.util.ArrayList;
import java.util.List;

/** Reads the scheduler's state into the values of package metrics, without changing a run. */
final class Census {
  private Census() {}

  static Snapshot snapshot(Sched sched) {
    List<OfP> ps = new ArrayList<>();
    List<OfM> ms = new ArrayList<>();
    sched.lock.lock();
    for (P p : sched.allp) {
      M holder = p.m;
      G next = p.runq.peekNext();
      int m = holder == null ? Events.NONE : holder.id;
      ps.add(
          new OfP(p.id, m, next == null ? Events.NONE : next.id, p.runq.size(), p.timers.size()));
    }
    for (M m : sched.allm) {
      G g = m.curg;
      ms.add(new OfM(m.id, activity(m), g == null ? Events.NONE : g.id));
    }
    sched.lock.unlock();
    return new Snapshot(stats(sched), sched.scheduler.hasPs() ? ps : List.of(), ms);
  }

  private static Activity activity(M m) {
    return switch (m.state) {
      case M.CALLING -> Activity.IN_CALL;
      case M.POLLING -> Activity.POLLING;
      case M.LOCKED -> Activity.LOCKED;
      case M.IDLE -> Activity.IDLE;
      default -> m.spinning ? Activity.SPINNING : Activity.RUNNING;
    };
  }

  static Stats stats(Sched sched) {
    sched.lock.lock(); // Not through the host: looking must not count, nor change a simulation.
    try {
      return new Stats(
          sched.runtime.goroutineCount(),
          sched.runtime.procs(),
          sched.idlePs,
          sched.threads(),
          sched.idleMs(),
          sched.global.size);
    } finally {
      sched.lock.unlock();
    }
  }

  static Counters counters(Sched sched, long elapsedNanos) {
    MCounters total = new MCounters();
    sched.lock.lock();
    total.add(sched.retired);
    for (M m : sched.allm) {
      total.add(m.counters);
    }
    Counters counters =
        new Counters(
            elapsedNanos,
            sched.lock.acquisitions,
            sched.lock.waits,
            sched.lock.waitNanos,
            sched.nextMId,
            total.switches,
            total.steals,
            total.migrations,
            total.preemptions);
    sched.lock.unlock();
    return counters;
  }
}
