package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.host.SimulatedHost;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Blocking calls on the simulated host, whose one thread must not wait. A call that would have
 * waited is made again: when any other call completes, which may have freed it, and otherwise ever
 * more rarely, in case what it waits for is outside the program.
 */
final class CallRetries {
  private static final long FIRST_PAUSE_NANOS = 1_000_000;
  private static final long LAST_PAUSE_NANOS = 1_000_000_000;

  private static final class Retry {
    long pauseNanos;

    /** Whether another call has completed since its last try. */
    boolean due;
  }

  private final SimulatedHost host;
  private final Map<M, Retry> waiting = new LinkedHashMap<>();
  private int dueCount;
  private boolean asked;

  CallRetries(SimulatedHost host) {
    this.host = host;
  }

  /** Says that the call in progress would have waited. */
  void ask() {
    asked = true;
  }

  boolean isAsked() {
    return asked;
  }

  boolean anyDue() {
    return dueCount > 0;
  }

  /** After each try of {@code m}'s call. If that has completed, the others get another try. */
  boolean mustRetry(M m) {
    Retry retry = waiting.get(m);
    if (retry != null && retry.due) {
      retry.due = false;
      dueCount--;
    }
    if (asked) {
      asked = false;
      return true;
    }
    waiting.remove(m);
    for (Map.Entry<M, Retry> other : waiting.entrySet()) {
      if (!other.getValue().due) {
        other.getValue().due = true;
        dueCount++;
        host.nudge(other.getKey());
      }
    }
    return false;
  }

  boolean isFirst(M m) {
    return !waiting.containsKey(m);
  }

  /** Returns when {@code m} is to try again. */
  long backOff(M m) {
    Retry retry = waiting.get(m);
    if (retry == null) {
      retry = new Retry();
      waiting.put(m, retry);
    }
    retry.pauseNanos =
        Math.min(Math.max(2 * retry.pauseNanos, FIRST_PAUSE_NANOS), LAST_PAUSE_NANOS);
    return host.now() + retry.pauseNanos;
  }
}
