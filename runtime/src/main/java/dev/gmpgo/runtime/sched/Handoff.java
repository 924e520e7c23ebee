package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;

/**
 * Finds a use for a P whose M cannot go on with it, being in a blocking call or tied to a G that
 * waits. The P gets another M if it may have work, and otherwise goes idle.
 */
final class Handoff {
  private final Sched sched;

  Handoff(Sched sched) {
    this.sched = sched;
  }

  void handoffp(int by, P p, Cause why) {
    sched.lock();
    handoffpAndUnlock(by, p, why);
  }

  void handoffpAndUnlock(int by, P p, Cause why) {
    boolean lastBusyP = sched.idlePs == sched.allp.length - 1;
    if (sched.stopping) {
      sched.world.stopPAndUnlock(p);
    } else if (!p.runq.isEmpty()
        || sched.global.size > 0
        || (lastBusyP && sched.sleeper.isNeededForIo())) {
      sched.startmAndUnlock(by, p, false, why, true);
    } else if (sched.scheduler.hasPs() && sched.idlePs == 0 && sched.countFirstSpinner()) {
      sched.needSpinning = false;
      sched.startmAndUnlock(by, p, true, why, true);
    } else {
      if (sched.events != null) {
        sched.events.handedOff(by, p.shownId, Events.NONE, why);
      }
      sched.putIdleP(p);
      sched.unlock();
      sched.sleeper.noteDeadline(by, p.timers.earliestNanos);
    }
  }
}
