package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.host.Actor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stops the world, to read every G or to change the number of Ps.
 *
 * <p>The stopper, an M or sysmon, takes the idle Ps and those in blocking calls, and preempts the
 * rest, whose Ms hand them in as they next schedule. Whoever asks while a stop is under way leaves
 * its action for that stopper to run.
 */
final class World {
  private static final long PREEMPT_AGAIN_NANOS = 200_000;

  private final Sched sched;

  // Guarded by the scheduler's lock.
  private final ArrayDeque<Runnable> actions = new ArrayDeque<>();
  private final ArrayDeque<G> askers = new ArrayDeque<>();
  private @Nullable Actor stopper;
  private int runningPs;

  /** The number of Ps to start the world with. Only actions change it. */
  private int wantedProcs;

  World(Sched sched) {
    this.sched = sched;
  }

  /** Under the lock: Go's {@code stopwait}. */
  int runningPs() {
    return runningPs;
  }

  /** From an action. */
  void resizeTo(int procs) {
    wantedProcs = procs;
  }

  /** Makes the first Ps, all idle. */
  void create(int procs) {
    P[] all = new P[procs];
    for (int i = 0; i < procs; i++) {
      all[i] = sched.scheduler.newP(i);
    }
    sched.allp = all;
    wantedProcs = procs;
  }

  /** Returns whether {@code actor} is the stopper, and so must {@link #step} until done. */
  boolean requestStop(Actor actor, Runnable action) {
    sched.lock();
    actions.add(action);
    boolean first = stopper == null;
    if (first) {
      stopper = actor;
      sched.stopping = true;
      runningPs = sched.allp.length - (actor instanceof M ? 1 : 0);
      for (P p = sched.takeIdleP(); p != null; p = sched.takeIdleP()) {
        markStopped(p);
      }
    }
    sched.unlock();
    return first;
  }

  /**
   * Keeps a G that has left its action to the stopper out of every queue, where an M that has yet
   * to notice the stop could resume it too soon. Its M still holds a P, so the stop cannot be over.
   * Its action finds it still running, as it would have alone.
   */
  void queueAtStart(G g) {
    sched.lock();
    askers.add(g);
    sched.unlock();
  }

  /** The stopper's step. Returns {@link Actor#AGAIN} once the world has started again. */
  long step(Actor actor) {
    sched.lock();
    for (P p : sched.allp) {
      M caller = p.caller;
      if (caller != null && p.takeFromCaller(caller)) {
        sched.calls.noteRetaken(actor.id, p, caller);
        markStopped(p);
      } else if (p.m != actor) {
        p.requestPreemption();
      }
    }
    boolean stopped = runningPs == 0;
    sched.unlock();
    if (!stopped) {
      return sched.host.now() + PREEMPT_AGAIN_NANOS;
    }
    if (sched.events != null) {
      sched.events.worldStopped(actor.id);
    }
    sched.lock();
    for (Runnable action = actions.poll(); action != null; action = actions.poll()) {
      sched.unlock();
      action.run();
      sched.lock();
    }
    startAndUnlock(actor);
    return Actor.AGAIN;
  }

  /** For an M that finds the world stopping. */
  void stopM(M m) {
    if (m.spinning) {
      sched.stopSpinning(m); // The restart looks at every queue, so nothing is lost.
    }
    m.p().stealing.forget();
    if (!m.p().polled.isEmpty()) {
      sched.sleeper.inject(m.id, m.p().polled);
    }
    P p = m.releaseP();
    sched.lock();
    stopPAndUnlock(p);
    sched.lock();
    sched.stopmAndUnlock(m);
  }

  void stopPAndUnlock(P p) {
    markStopped(p);
    Actor waiting = runningPs == 0 ? stopper : null;
    sched.unlock();
    if (waiting != null) {
      sched.host.wake(waiting);
    }
  }

  private void markStopped(P p) {
    p.status = P.STOPPED;
    runningPs--;
  }

  private void startAndUnlock(Actor actor) {
    M self = actor instanceof M m ? m : null;
    if (wantedProcs != sched.allp.length) {
      resize(actor.id, self);
    }
    for (G g = askers.poll(); g != null; g = askers.poll()) {
      g.status = G.RUNNABLE;
      sched.global.add(actor.id, g, Move.PREEMPTED);
    }
    stopper = null;
    sched.stopping = false;
    if (sched.events != null) {
      sched.events.worldStarted(actor.id);
    }
    List<P> busy = new ArrayList<>();
    P[] all = sched.allp;
    for (int i = all.length - 1; i >= 0; i--) {
      P p = all[i];
      if (self != null && p == self.p()) {
        p.status = P.RUNNING;
      } else if (p.runq.isEmpty()) {
        sched.putIdleP(p);
      } else {
        p.status = P.RUNNING;
        busy.add(p);
      }
    }
    int queued = sched.global.size;
    sched.unlock();
    for (P p : busy) {
      sched.lock();
      sched.startmAndUnlock(actor.id, p, false, Cause.WORLD_STARTED, false);
    }
    // Spinners start each other. Without them, each queued G needs a wake, as do the timers.
    int wakes = sched.scheduler.hasPs() ? 1 : Math.min(queued + 1, all.length);
    for (int i = 0; i < wakes; i++) {
      sched.scheduler.wake(actor.id, Cause.WORLD_STARTED);
    }
    sched.sysmon.rouse();
  }

  private void resize(int by, @Nullable M self) {
    P[] old = sched.allp;
    P[] all = Arrays.copyOf(old, wantedProcs);
    for (int i = old.length; i < all.length; i++) {
      all[i] = sched.scheduler.newP(i);
    }
    if (self != null && self.p().id >= all.length) {
      self.releaseP();
      self.acquireP(all[0]);
    }
    P heir = self != null ? self.p() : all[0];
    for (int i = all.length; i < old.length; i++) {
      destroy(by, old[i], heir);
    }
    sched.allp = all;
    if (sched.events != null) {
      sched.events.procsSet(by, all.length);
    }
  }

  private void destroy(int by, P p, P heir) {
    List<G> gs = new ArrayList<>();
    G next = p.runq.takeNext();
    for (G g = next != null ? next : p.runq.poll(); g != null; g = p.runq.poll()) {
      gs.add(g);
    }
    for (int i = gs.size() - 1; i >= 0; i--) {
      sched.global.addFirst(by, gs.get(i));
    }
    if (p.timers != heir.timers) {
      p.timers.moveAllTo(heir.timers);
    }
    gs.clear();
    p.started.addLiveTo(gs);
    for (G g : gs) {
      heir.started.add(g);
    }
    heir.goroutineBalance += p.goroutineBalance;
  }
}
