package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Source;
import dev.gmpgo.runtime.host.Actor;
import dev.gmpgo.runtime.host.Costs;
import org.jspecify.annotations.Nullable;

/**
 * Blocking calls: Go's {@code entersyscall} and {@code exitsyscall}. The G keeps its M throughout.
 * The P is up for grabs in {@link P#caller}: a quick call takes it back with one CAS, and after a
 * slow one the M finds that sysmon has won that CAS and must look for another.
 */
final class BlockingCalls {
  final HeldCalls held;

  private final Sched sched;
  private final @Nullable Events<G> events;

  /** Null on the real host, where a call simply waits. */
  private final @Nullable CallRetries retries;

  BlockingCalls(Sched sched) {
    this.sched = sched;
    this.held = new HeldCalls(sched);
    this.events = sched.events;
    this.retries = sched.simulator == null ? null : new CallRetries(sched.simulator);
  }

  void enter(M m, G g) {
    P p = m.p();
    g.status = G.SYSCALL;
    if (events != null) {
      events.callEntered(m.id, p.shownId, g);
    }
    m.state = M.CALLING;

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

    m.call(g);
    if (sched.runtime.hasEnded()) {
      return Actor.END;
    }
    if (retries != null && retries.mustRetry(m)) {
      if (retries.isFirst(m) && sched.scheduler.isSerial()) {
        retake(m.id, m.p(), m);
      }
      return retries.backOff(m);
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
    sched.handoff.handoffpAndUnlock(by, p, Cause.BLOCKING_CALL);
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
    return retries != null && retries.anyDue();
  }

  boolean isRetryAsked() {
    return retries != null && retries.isAsked();
  }

  /** From the call in progress. */
  void askRetry() {
    if (retries != null) {
      retries.ask();
    }
  }

  void exit(M m, G g) {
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
    sched.global.add(m.id, g, Move.CALL_RETURNED);
    if (locked) {
      m.threadLock.awaitG();
      sched.unlock();
    } else {
      sched.stopmAndUnlock(m);
    }
    return false;
  }
}
