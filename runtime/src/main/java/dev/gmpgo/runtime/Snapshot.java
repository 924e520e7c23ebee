package dev.gmpgo.runtime;

import java.util.ArrayList;
import java.util.List;

/**
 * Every P and M, read while they run, so the parts need not agree exactly. An id that is absent is
 * {@link Events#NONE}.
 *
 * @param ps empty if the scheduler has none
 * @param ms without sysmon
 */
public record Snapshot(Stats stats, List<OfP> ps, List<OfM> ms) {
  /** What an M is doing. */
  public enum Activity {
    RUNNING,
    SPINNING,
    IN_CALL,
    POLLING,
    /** Waiting for the G that is locked to it. */
    LOCKED,
    IDLE
  }

  /**
   * @param ring the length of its ring, which leaves out {@code runnext}
   */
  public record OfP(int id, int m, long runnext, int ring, int timers) {}

  public record OfM(int id, Activity activity, long g) {}

  public static Snapshot of(GoRuntime runtime) {
    Sched sched = runtime.sched;
    List<OfP> ps = new ArrayList<>();
    List<OfM> ms = new ArrayList<>();
    sched.lock.lock(); // Not through the host: looking must not count, nor change a simulation.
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
    return new Snapshot(runtime.stats(), runtime.hasPs() ? ps : List.of(), ms);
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
}
