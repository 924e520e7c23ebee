package dev.gmpgo.cli.repl;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.metrics.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** What {@code :sched} prints: a line for the global queue, each P and each M. */
final class SchedulerListing {
  private SchedulerListing() {}

  static List<String> lines(Snapshot snapshot) {
    List<String> lines = new ArrayList<>();
    lines.add("global queue: " + snapshot.stats().globalQueue());
    for (Snapshot.OfP p : snapshot.ps()) {
      String holder = p.m() == Events.NONE ? "idle" : "on M" + p.m();
      String next = p.runnext() == Events.NONE ? "empty" : "G" + p.runnext();
      lines.add(
          "P%s: %s, runnext %s, queue %s, timers %s"
              .formatted(p.id(), holder, next, p.ring(), p.timers()));
    }
    for (Snapshot.OfM m : snapshot.ms()) {
      lines.add("M" + m.id() + ": " + activity(m));
      if (m.id() == 0) {
        lines.add("M1: sysmon");
      }
    }
    return lines;
  }

  private static String activity(Snapshot.OfM m) {
    return switch (m.activity()) {
      case RUNNING -> m.g() == Events.NONE ? "looking for work" : "running G" + m.g();
      case SPINNING -> "spinning";
      case IN_CALL ->
          "in a blocking call of " + (m.g() == Events.NONE ? "a goroutine" : "G" + m.g());
      case POLLING -> "waiting for the next timer or the network";
      case LOCKED -> "waiting for the goroutine that is locked to it";
      case IDLE -> "idle";
    };
  }
}
