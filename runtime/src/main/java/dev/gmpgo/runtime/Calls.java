package dev.gmpgo.runtime;

import dev.gmpgo.runtime.Events.Cause;
import dev.gmpgo.runtime.Events.Move;
import dev.gmpgo.runtime.Events.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Blocking calls: Go's {@code entersyscall} and {@code exitsyscall}. The G keeps its M throughout.
 * The P is up for grabs in {@link P#caller}: a quick call takes it back with one CAS, and after a
 * slow one the M finds that sysmon has won that CAS and must look for another.
 */
final class Calls {
  private static final long FIRST_RETRY_NANOS = 1_000_000;
  private static final long LAST_RETRY_NANOS = 1_000_000_000;

  private final Sched sched;
  private final @Nullable Events events;

  /** Simulated Ms whose call would have waited. Any call that completes may have freed them. */
  private final List<M> retrying = new ArrayList<>();

  /** How many of those have been woken by such a call, and have yet to try. */
  private int retriesDue;

  Calls(Sched sched) {
    this.sched = sched;
    this.events = sched.events;
  }

  void enter(M m, G g) {
    P p = m.p();
    g.status = G.SYSCALL;
    if (events != null) {
      events.callEntered(m.id, p.shownId, g);
    }
    m.state = M.CALLING;
    m.retryNanos = 0;
    m.host.charge(Costs.CALL);
    p.syscalltick++;
    p.caller = m;
    // Read after the store above, as the stopper reads callers after setting the flag.
    if (sched.stopping || sched.scheduler.handsOffAtOnce()) {
      retake(m.id, p, m);
    }
    sched.sysmon.rouse();
  }

  /** The step of an M that has entered a call. */
  long step(M m) {
    G g = m.current();
    m.mustRetry = false;
    m.inCall = true;
    if (!sched.runtime.hasEnded()) {
      g.call(m);
    }
    m.inCall = false;
    if (sched.runtime.hasEnded()) {
      return Actor.END;
    }
    if (sched.runtime.isSimulated()) {
      if (m.retryDue) {
        m.retryDue = false;
        retriesDue--;
      }
      if (m.mustRetry) {
        return retryLater(m);
      }
      retrying.remove(m);
      wakeRetrying();
    }
    exit(m, g);
    return Actor.AGAIN;
  }

  /** Takes {@code p} from {@code caller} and hands it off, unless the call has just returned. */
  boolean retake(int by, P p, M caller) {
    if (!p.takeFromCaller(caller)) {
      return false;
    }
    sched.lock();
    noteRetaken(by, p, caller);
    sched.handoffpAndUnlock(by, p, Cause.BLOCKING_CALL);
    return true;
  }

  /**
   * Under the lock, after winning {@code p}. The caller may already have returned and lowered the
   * count; no deadlock can be declared meanwhile, since {@code p} is not idle.
   */
  void noteRetaken(int by, P p, M caller) {
    p.m = null;
    sched.callsWithoutP++;
    if (events != null) {
      events.retook(by, p.shownId, caller.id);
    }
  }

  boolean anyRetryDue() {
    return retriesDue > 0;
  }

  private void exit(M m, G g) {
    P old = m.p();
    boolean kept = old.takeFromCaller(m);
    if (events != null) {
      events.callReturned(m.id, g, kept);
    }
    if (kept || findAnotherP(m, g, old)) {
      g.status = G.RUNNING;
      m.state = M.RUNNING;
      if (events != null) {
        events.running(m.id, m.p().shownId, g, Source.CALL);
      }
    }
  }

  /** If there is none, queues {@code g} and stops {@code m}. */
  private boolean findAnotherP(M m, G g, P old) {
    m.forgetP();
    M usurper = old.caller;
    boolean regained = usurper != null && old.takeFromCaller(usurper);
    sched.lock();
    sched.callsWithoutP--;
    if (regained && usurper != null) {
      noteRetaken(m.id, old, usurper);
    }
    P p = regained ? old : sched.takeIdleP();
    if (p != null) {
      sched.unlock();
      m.acquireP(p);
      p.schedtick++; // Or sysmon would count the P's idle time against this slice.
      sched.sysmon.rouse();
      return true;
    }
    m.dropG();
    g.status = G.RUNNABLE;
    boolean locked = g.lockedM != null;
    sched.addGlobal(m.id, g, Move.CALL_RETURNED);
    if (locked) {
      m.awaitLockedG();
      sched.unlock();
    } else {
      sched.stopmAndUnlock(m);
    }
    return false;
  }

  /** Backs off, in case what the call waits for is outside the program. */
  private long retryLater(M m) {
    if (m.retryNanos == 0) {
      retrying.add(m);
      if (sched.scheduler.isSerial()) {
        retake(m.id, m.p(), m);
      }
    }
    m.retryNanos = Math.min(Math.max(2 * m.retryNanos, FIRST_RETRY_NANOS), LAST_RETRY_NANOS);
    return m.host.now() + m.retryNanos;
  }

  private void wakeRetrying() {
    for (M waiting : retrying) {
      if (!waiting.retryDue) {
        waiting.retryDue = true;
        retriesDue++;
        ((SimulatedHost) sched.host).nudge(waiting);
      }
    }
  }
}
