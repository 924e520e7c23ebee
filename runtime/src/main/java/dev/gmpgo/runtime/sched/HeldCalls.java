package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.host.Actor;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;

/**
 * Calls that a body makes without leaving it, because they almost never wait: a write to standard
 * output. They cost no switch and make no event, and a slow JVM cannot reorder them.
 *
 * <p>One that does get stuck, sysmon turns into one of the {@link BlockingCalls}. Whoever clears
 * {@link P#heldCaller} owns the P. Sysmon acts for the M while that cannot, and sets its {@code
 * inCall} last. The G's frames may still be on the M's stack, so once the call returns the two are
 * tied, as by {@code LockOSThread}, until they have a P again.
 */
final class HeldCalls {
  /** Longer than a busy host keeps a thread off its processor. */
  private static final long PATIENCE_NANOS = 100_000_000;

  private static final long GLANCE_NANOS = 10_000_000;

  private final Sched sched;

  HeldCalls(Sched sched) {
    this.sched = sched;
  }

  void enter(M m) {
    P p = m.p();
    p.heldCalls++;
    p.heldCaller = m;
  }

  void exit(M m) {
    if (!m.p().takeFromHeldCaller(m)) {
      rejoin(m, m.current());
    }
  }

  /** Sysmon's look at every P. */
  void retakeStuck(int by) {
    for (P p : sched.allp) {
      M caller = p.heldCaller;
      if (caller != null && takeIfStuck(p, caller)) {
        G g = caller.current();
        g.status = G.SYSCALL;
        if (sched.events != null) {
          sched.events.callEntered(caller.id, p.shownId, g);
        }
        sched.lock();
        sched.calls.noteRetaken(by, p, caller);
        sched.handoff.handoffpAndUnlock(by, p, Cause.BLOCKING_CALL);
        caller.setInCall(true);
      }
    }
  }

  /** Once the run has ended, and sysmon with it: lets the end stop waiting for {@code m}. */
  void abandonIfStuck(M m, P p) {
    if (p.heldCaller == m && takeIfStuck(p, m)) {
      m.setInCall(true);
    }
  }

  private boolean takeIfStuck(P p, M caller) {
    long now = sched.host.now();
    if (p.heldCalls != p.seenHeldCalls) {
      p.seenHeldCalls = p.heldCalls;
      p.seenHeldCallsNanos = now;
    }
    return now - p.seenHeldCallsNanos >= PATIENCE_NANOS && p.takeFromHeldCaller(caller);
  }

  private void rejoin(M m, G g) {
    while (!m.isInCall()) {
      LockSupport.parkNanos(1);
    }
    m.setInCall(false);
    unwindIfEnded();
    boolean wasTied = g.lockedM != null;
    g.lockedM = m;
    m.lockedG = g;
    sched.calls.exit(m, g);
    while (m.state == M.LOCKED) {
      if (m.step() == Actor.WHEN_WOKEN) {
        LockSupport.parkNanos(GLANCE_NANOS);
      }
      unwindIfEnded();
    }
    if (!wasTied) {
      g.lockedM = null;
      m.lockedG = null;
    }
  }

  /** No more of the body may run. What a thread throws after the end is not reported. */
  private void unwindIfEnded() {
    if (sched.runtime.hasEnded()) {
      throw new CancellationException();
    }
  }
}
