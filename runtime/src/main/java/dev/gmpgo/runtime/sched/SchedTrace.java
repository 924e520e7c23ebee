package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.Nullable;

/** The lines of {@code GODEBUG=schedtrace=N,scheddetail=1}, in Go's format. */
final class SchedTrace {
  private static final long NANOS_PER_MILLI = 1_000_000;

  /** Go has no state 5, so its number for dead is one more than our ordinal. */
  private static final int GO_DEAD = 6;

  private final long periodNanos;
  private final boolean detailed;
  private long firstNanos;
  private long nextNanos;

  private SchedTrace(long periodNanos, boolean detailed) {
    this.periodNanos = periodNanos;
    this.detailed = detailed;
  }

  /** Null unless the setting asks for a trace. As in Go, what is malformed is ignored. */
  static @Nullable SchedTrace parse(String godebug) {
    int millis = setting(godebug, "schedtrace=");
    return millis <= 0
        ? null
        : new SchedTrace(millis * NANOS_PER_MILLI, setting(godebug, "scheddetail=") > 0);
  }

  private static int setting(String godebug, String prefix) {
    int value = 0;
    for (String field : godebug.split(",", -1)) {
      if (field.startsWith(prefix)) {
        try {
          value = Integer.parseInt(field.substring(prefix.length()));
        } catch (NumberFormatException e) {
          value = 0;
        }
      }
    }
    return value;
  }

  void printIfDue(Sched sched, long nowNanos) {
    if (nowNanos < nextNanos) {
      return;
    }
    if (firstNanos == 0) {
      firstNanos = nowNanos;
    }
    nextNanos = nowNanos + periodNanos;
    StringBuilder out = new StringBuilder();
    sched.lock();
    out.append("SCHED ").append((nowNanos - firstNanos) / NANOS_PER_MILLI);
    out.append("ms: gomaxprocs=").append(sched.allp.length);
    out.append(" idleprocs=").append(sched.idlePs);
    out.append(" threads=").append(sched.threads());
    out.append(" spinningthreads=").append(sched.spinningMs());
    out.append(" needspinning=").append(sched.needSpinning ? 1 : 0);
    out.append(" idlethreads=").append(sched.idleMs());
    out.append(" runqueue=").append(sched.global.size);
    if (detailed) {
      appendDetail(out, sched);
    } else {
      appendQueues(out, sched.allp);
    }
    sched.unlock();
    sched.runtime.embedder.printError(out.toString());
  }

  private static void appendQueues(StringBuilder out, P[] all) {
    out.append(" [ ");
    for (P p : all) {
      out.append(p.runq.size()).append(' ');
    }
    out.append("] schedticks=[ ");
    for (P p : all) {
      out.append(Integer.toUnsignedString(p.schedtick)).append(' ');
    }
    out.append("]\n");
  }

  private static void appendDetail(StringBuilder out, Sched sched) {
    int idleLocked = 0;
    for (M m : sched.allm) {
      idleLocked += m.state == M.LOCKED ? 1 : 0;
    }
    out.append(" gcwaiting=").append(sched.stopping);
    out.append(" nmidlelocked=").append(idleLocked);
    out.append(" stopwait=").append(sched.world.runningPs());
    out.append(" sysmonwait=").append(sched.sysmon.isAsleep()).append('\n');
    for (P p : sched.allp) {
      out.append("  P").append(p.id).append(": status=").append(p.status);
      out.append(" schedtick=").append(Integer.toUnsignedString(p.schedtick));
      out.append(" syscalltick=").append(Integer.toUnsignedString(p.syscalltick));
      out.append(" m=").append(name(p.m)).append(" runqsize=").append(p.runq.size());
      out.append(" gfreecnt=0 timerslen=").append(p.timers.size()).append('\n');
    }
    boolean sysmonShown = false;
    for (int i = sched.allm.size() - 1; i >= 0; i--) {
      M m = sched.allm.get(i);
      if (m.id < Sched.SYSMON_ID) {
        appendM(out, Sched.SYSMON_ID, null);
        sysmonShown = true;
      }
      appendM(out, m.id, m);
    }
    if (!sysmonShown) {
      appendM(out, Sched.SYSMON_ID, null);
    }
    for (G g : sched.runtime.goroutines()) {
      int status = g.status;
      out.append("  G")
          .append(g.id)
          .append(": status=")
          .append(status == G.DEAD ? GO_DEAD : status);
      out.append('(').append(g.waitReason().text()).append(") m=");
      out.append(status == G.RUNNING || status == G.SYSCALL ? Integer.toString(g.lastM) : "nil");
      out.append(" lockedm=").append(name(g.lockedM)).append('\n');
    }
  }

  /** {@code m} is null for sysmon. */
  private static void appendM(StringBuilder out, int id, @Nullable M m) {
    P p = m == null ? null : m.heldP();
    out.append("  M").append(id).append(": p=").append(p == null ? "nil" : Integer.toString(p.id));
    out.append(" curg=").append(name(m == null ? null : m.curg));
    out.append(" mallocing=0 throwing=0 preemptoff= locks=0 dying=0");
    out.append(" spinning=").append(m != null && m.spinning);
    out.append(" blocked=").append(m != null && (m.state == M.IDLE || m.state == M.LOCKED));
    out.append(" lockedg=").append(name(m == null ? null : m.lockedG)).append('\n');
  }

  private static String name(@Nullable M m) {
    return m == null ? "nil" : Integer.toString(m.id);
  }

  private static String name(@Nullable G g) {
    return g == null ? "nil" : Long.toString(g.id);
  }
}
