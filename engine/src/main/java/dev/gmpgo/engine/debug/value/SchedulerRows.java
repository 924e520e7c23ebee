package dev.gmpgo.engine.debug.value;

import dev.gmpgo.runtime.host.Host;
import dev.gmpgo.runtime.metrics.Snapshot;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The Ps, the Ms and the queues of a machine that is held. */
public final class SchedulerRows {
  private SchedulerRows() {}

  public static List<Row> of(GoRuntime runtime) {
    Snapshot snapshot = runtime.snapshot();
    List<Row> rows = new ArrayList<>();
    for (Snapshot.OfP p : snapshot.ps()) {
      String holder = p.m() < 0 ? "idle" : "on M" + p.m();
      String next = p.runnext() < 0 ? "" : ", goroutine " + p.runnext() + " next";
      rows.add(
          Row.note(
              "P" + p.id(),
              holder + next + ", " + p.ring() + " queued, " + p.timers() + " timers"));
    }
    for (Snapshot.OfM m : snapshot.ms()) {
      String activity = m.activity().name().toLowerCase(Locale.ROOT).replace('_', ' ');
      rows.add(Row.note("M" + m.id(), activity + (m.g() < 0 ? "" : ", goroutine " + m.g())));
    }
    List<G> runnable =
        runtime.goroutines().stream().filter(g -> g.status() == GStatus.RUNNABLE).toList();
    rows.add(Row.note("global queue", snapshot.stats().globalQueue() + " queued"));
    rows.add(Row.note("runnable", Locks.names(runnable)));
    rows.add(Row.note("clock", (runtime.peekNanotime() - Host.FIRST_NANOS) + " ns"));
    return rows;
  }
}
