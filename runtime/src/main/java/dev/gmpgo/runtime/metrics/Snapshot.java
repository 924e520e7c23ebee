package dev.gmpgo.runtime.metrics;

import java.util.List;

/**
 * Every P and M, read while they run, so the parts need not agree exactly. An id that is absent is
 * -1.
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
}
