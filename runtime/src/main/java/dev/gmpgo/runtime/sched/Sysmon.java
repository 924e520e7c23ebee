package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.host.Actor;
import dev.gmpgo.runtime.host.Host;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The monitor, M1: it holds no P, preempts long slices and retakes Ps from long calls. */
final class Sysmon extends Actor {
  private static final long MIN_PERIOD_NANOS = 20_000;
  private static final long MAX_PERIOD_NANOS = 10_000_000;
  private static final int PASSES_BEFORE_SLOWING = 50;
  private static final long MAX_SLEEP_NANOS = 60_000_000_000L;
  private static final long SLICE_NANOS = 10_000_000;
  private static final long PATIENCE_NANOS = 10_000_000;
  private static final long CPU_CHECK_NANOS = 1_000_000_000;

  /**
   * A P's first calls are slow because the JVM is loading and interpreting their code, which is our
   * cost and should not reorder the program. They get the full patience even if Gs are waiting.
   */
  private static final int COLD_CALLS = 24;

  private final Sched sched;
  private final @Nullable SchedTrace trace;

  /** Whether a preemption that changes no order can be seen, or could change a seeded run. */
  private final boolean preemptsAlways;

  private final List<G> polled = new ArrayList<>();

  /** Actions that outside threads want run with the world stopped. Guarded by itself. */
  private final ArrayDeque<Runnable> requests = new ArrayDeque<>();

  private volatile boolean hasRequests;

  /** Whether it sleeps until the next timer, because every P is idle. */
  private volatile boolean asleep;

  /** When that sleep ends. Written before {@link #asleep} is set. */
  private volatile long wakeAtNanos;

  private volatile boolean roused;
  private boolean stoppingWorld;
  private int quietPasses;
  private long periodNanos = MIN_PERIOD_NANOS;
  private long nextCpuCheckNanos = Host.FIRST_NANOS + CPU_CHECK_NANOS;

  Sysmon(Sched sched, @Nullable SchedTrace trace) {
    super(Sched.SYSMON_ID);
    this.sched = sched;
    this.trace = trace;
    this.preemptsAlways = sched.events != null || trace != null || sched.simulator != null;
  }

  boolean isAsleep() {
    return asleep;
  }

  /** Call after making a P busy for any reason but a timer. */
  void rouse() {
    if (asleep) {
      asleep = false;
      roused = true;
      sched.host.wake(this);
    }
  }

  /**
   * Call after making a P busy for a timer. Sysmon usually wakes for that by itself, but it reads
   * the heaps one by one, and so can miss a goroutine that wakes from one and sleeps again in
   * another.
   */
  void rouseIfLate(long nowNanos) {
    if (asleep && wakeAtNanos > nowNanos) {
      rouse();
    }
  }

  /** Any thread. */
  void stopTheWorld(Runnable action) {
    synchronized (requests) {
      requests.add(action);
      hasRequests = true;
    }
    sched.host.wake(this);
  }

  @Override
  protected long step() {
    if (sched.runtime.hasEnded()) {
      return END;
    }
    asleep = false;
    sched.calls.held.retakeStuck(id);
    if (hasRequests || stoppingWorld) {
      return serveRequests();
    }
    if (sched.scheduler.isSerial()) {
      return WHEN_WOKEN;
    }
    long now = sched.host.now();
    sched.runtime.tickCoarseClock();
    sched.sleeper.pollIfNeglected(now, polled);
    if (now >= nextCpuCheckNanos) {
      nextCpuCheckNanos = now + CPU_CHECK_NANOS;
      sched.runtime.followCpuCount();
    }
    pace(retake(now));
    if (trace != null) {
      trace.printIfDue(sched, now);
    } else if (allPsIdle()) {
      long deadline = Math.min(sched.earliestTimer(), now + MAX_SLEEP_NANOS);
      wakeAtNanos = deadline;
      // Announce, then look again: a P taken in between would not have roused anybody.
      asleep = true;
      if (allPsIdle() && deadline > now) {
        for (P p : sched.allp) {
          p.seenSchedtick =
              P.UNSEEN; // Or this sleep would count against a slice that is inherited.
        }
        return deadline;
      }
      asleep = false;
    }
    return now + periodNanos;
  }

  private boolean allPsIdle() {
    return sched.idlePs == sched.allp.length;
  }

  private long serveRequests() {
    synchronized (requests) {
      for (Runnable action = requests.poll(); action != null; action = requests.poll()) {
        stoppingWorld |= sched.world.requestStop(this, action);
      }
      hasRequests = false;
    }
    long next = stoppingWorld ? sched.world.step(this) : AGAIN;
    stoppingWorld = next != AGAIN;
    return next;
  }

  private void pace(boolean retook) {
    if (retook || roused) {
      roused = false;
      quietPasses = 0;
      periodNanos = MIN_PERIOD_NANOS;
    } else if (quietPasses < PASSES_BEFORE_SLOWING) {
      quietPasses++;
    } else {
      periodNanos = Math.min(2 * periodNanos, MAX_PERIOD_NANOS);
    }
  }

  /** Returns whether it took any P from a call. */
  private boolean retake(long now) {
    boolean retook = false;
    for (P p : sched.allp) {
      if (p.m == null) {
        p.seenSchedtickNanos = now;
        continue;
      }
      boolean sliceOver = checkSlice(p, now);
      M caller = p.caller;
      if (caller != null && shouldRetake(p, sliceOver, now)) {
        retook |= sched.calls.retake(id, p, caller);
      }
    }
    return retook;
  }

  private boolean checkSlice(P p, long now) {
    int tick = p.schedtick;
    if (tick != p.seenSchedtick) {
      p.seenSchedtick = tick;
      // Read afresh: if this thread has stalled, the slice may have begun long after the pass did.
      p.seenSchedtickNanos = sched.host.now();
      return false;
    }
    long sliceNanos = now - p.seenSchedtickNanos;
    if (sliceNanos < SLICE_NANOS) {
      return false;
    }
    if (!preemptsAlways && !anythingWaitsFor(p, now)) {
      // As if preempted and at once resumed. HotSpot does better with polls that are never taken.
      p.seenSchedtickNanos = now;
      return true;
    }
    M asked = p.requestPreemption();
    if (asked != null && sched.events != null) {
      sched.events.preemptionRequested(p.shownId, asked.id, sliceNanos);
    }
    return true;
  }

  private boolean anythingWaitsFor(P p, long now) {
    return !p.runq.isEmpty() || sched.global.size > 0 || p.timers.earliestNanos <= now;
  }

  private boolean shouldRetake(P p, boolean sliceOver, long now) {
    int tick = p.syscalltick;
    boolean seenBefore = tick == p.seenSyscalltick;
    if (!seenBefore) {
      p.seenSyscalltick = tick;
      p.seenSyscalltickNanos = now;
    }
    if (now - p.seenSyscalltickNanos >= PATIENCE_NANOS) {
      return true;
    }
    boolean cold = tick >= 0 && tick <= COLD_CALLS && !sched.runtime.isSimulated();
    boolean nobodyNeedsIt = p.runq.isEmpty() && sched.spinningMs() + sched.idlePs > 0;
    return (seenBefore || sliceOver) && !cold && !nobodyNeedsIt;
  }
}
