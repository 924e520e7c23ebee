package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Rest;
import dev.gmpgo.runtime.event.Events.Waker;
import dev.gmpgo.runtime.host.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The role of the one M without a P that waits for the earliest timer while Ps are idle: in the
 * {@link Network} poller once there is one, and otherwise just asleep. Other Ms poll through here
 * too.
 *
 * <p>No deadline is missed. An M announces that it is the sleeper and then reads every heap;
 * whoever adds an earliest timer publishes it and then reads that announcement.
 */
final class Sleeper {
  private static final long NOBODY = 0;
  private static final long NEGLECT_NANOS = 10_000_000;

  private final Sched sched;

  /** Made on first use, so that other programs never load NIO. */
  private volatile @Nullable Network poller;

  /** Written under the scheduler's lock. */
  private volatile @Nullable M sleeper;

  /** When the sleeper will wake, or {@link #NOBODY}. */
  private volatile long sleepUntilNanos = NOBODY;

  private volatile long lastPollNanos;

  // The sleeper's own: where it is to wait, if not just asleep, and the Gs that it has found there.
  private @Nullable Network sleepsIn;
  private final List<G> polled = new ArrayList<>();

  Sleeper(Sched sched) {
    this.sched = sched;
  }

  void use(Network network) {
    poller = network;
    interrupt();
  }

  @Nullable Network network() {
    return poller;
  }

  /** The M that is the sleeper, if any. */
  @Nullable M m() {
    return sleeper;
  }

  boolean hasIoWaiters() {
    Network network = poller;
    return network != null && network.hasWaiters();
  }

  boolean isNeededForIo() {
    return sleeper == null && hasIoWaiters();
  }

  /**
   * Under the scheduler's lock. Makes {@code m} the sleeper, if one is needed and there is none.
   */
  boolean tryEnter(M m) {
    if (sleeper != null || (sched.earliestTimer() == Alarm.NEVER && !hasIoWaiters())) {
      return false;
    }
    sleeper = m;
    m.state = M.POLLING;
    if (sched.events != null) {
      sched.events.threadParked(m.id, Rest.POLLER);
    }
    return true;
  }

  /** The sleeper's step: sleeps on, or leaves to run what is due. */
  long step(M m) {
    sleepUntilNanos = Alarm.NEVER;
    long deadline = Math.max(sched.earliestTimer(), sched.warmUp.nextLookNanos);
    Network network = poller;
    if (network != null && sched.runtime.isSimulated()) {
      network.poll(polled);
    }
    if (polled.isEmpty() && deadline > sched.host.now()) {
      sleepUntilNanos = deadline;
      sleepsIn = network;
      return deadline;
    }
    leave(m);
    return Actor.AGAIN;
  }

  /** The sleeper's sleep, if it is to be in the poller. Returns whether it was. */
  boolean block(long timeoutNanos) {
    Network network = sleepsIn;
    if (network != null) {
      network.block(timeoutNanos, polled);
    }
    return network != null;
  }

  /** For the simulator: lets real time pass, and returns the sleeper if it has found any G. */
  @Nullable M awaitOutside(long timeoutNanos) {
    if (!block(timeoutNanos)) {
      LockSupport.parkNanos(timeoutNanos);
    }
    return polled.isEmpty() ? null : sleeper;
  }

  private void leave(M m) {
    boolean foundIo = !polled.isEmpty();
    sleepsIn = null;
    lastPollNanos = sched.host.now();
    sched.lock();
    sleeper = null;
    sleepUntilNanos = NOBODY;
    P p = sched.takeIdleP();
    if (p == null) {
      queueGlobally(m.id, polled);
      sched.stopmAndUnlock(m);
      return;
    }
    if (foundIo) {
      p.polled.addAll(polled);
      polled.clear();
    }
    sched.unlock();
    if (sched.events != null) {
      sched.events.threadWoken(m.id, m.id, p.shownId, foundIo ? Cause.POLLER : Cause.TIMER);
    }
    m.acquireP(p);
    m.state = M.SCHEDULING;
    if (sched.scheduler.hasPs()) {
      sched.startSpinning(m); // To run other Ps' timers, and to call a successor if it finds work.
    }
    if (foundIo) {
      sched.sysmon.rouse();
    } else {
      sched.sysmon.rouseIfLate(sched.host.now());
    }
  }

  /** Sees that somebody will be awake at {@code deadlineNanos}, which has been published. */
  void noteDeadline(int by, long deadlineNanos) {
    if (deadlineNanos == Alarm.NEVER) {
      return;
    }
    if (sleeper == null) {
      if (sched.idlePs != 0 || sched.scheduler.hasPs()) {
        sched.scheduler.wake(by, Cause.TIMER);
      }
    } else if (deadlineNanos < sleepUntilNanos) {
      interrupt();
    }
  }

  /** For an M that goes idle: a timer whose P was busy when it was added may now need a sleeper. */
  void checkDeadline() {
    if (sched.earliestTimer() < sleepUntilNanos) {
      interrupt();
    }
  }

  /** Makes the sleeper, if there is one, look again at the timers and at what it polls for. */
  void interrupt() {
    M m = sleeper;
    if (m != null) {
      Network network = poller;
      if (network != null) {
        network.interrupt();
      }
      sched.host.wake(m);
    }
  }

  /** Polls without blocking. Returns whether {@code found}, which was empty, has any Gs. */
  boolean pollNetwork(List<G> found) {
    Network network = poller;
    if (network != null && network.hasWaiters()) {
      // A simulated sleeper is not really in the poller, so it would notice nothing.
      if (sleeper == null || sched.runtime.isSimulated()) {
        network.poll(found);
        lastPollNanos = sched.host.now();
      }
    }
    return !found.isEmpty();
  }

  /** Sysmon's look at a network that busy Ms have neglected. */
  void pollIfNeglected(long nowNanos, List<G> scratch) {
    if (poller != null && nowNanos - lastPollNanos > NEGLECT_NANOS && pollNetwork(scratch)) {
      inject(Sched.SYSMON_ID, scratch);
    }
  }

  /** Marks the Gs that a poll found as runnable. The caller holds a P or the scheduler's lock. */
  void accept(int by, List<G> found) {
    for (G g : found) {
      g.status = G.RUNNABLE;
      if (sched.events != null) {
        sched.events.readied(by, g, Waker.POLLER, null);
      }
    }
    Objects.requireNonNull(poller).waitersLeft(found.size());
  }

  /** Empties {@code found} into the global queue, and starts an idle P for each G. */
  void inject(int by, List<G> found) {
    int count = found.size();
    sched.lock();
    queueGlobally(by, found);
    while (sched.startIdlePAndUnlock(by, Cause.POLLER) && --count > 0) {
      sched.lock();
    }
  }

  private void queueGlobally(int by, List<G> found) {
    if (!found.isEmpty()) {
      accept(by, found);
      for (G g : found) {
        sched.global.add(by, g, Move.READIED);
      }
      found.clear();
    }
  }

  /** At the end of the run. */
  void close() {
    Network network = poller;
    if (network != null) {
      network.close();
    }
  }
}
