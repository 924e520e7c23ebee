package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Rest;
import dev.gmpgo.runtime.host.Actor;
import dev.gmpgo.runtime.host.Host;
import dev.gmpgo.runtime.host.Hosted;
import dev.gmpgo.runtime.host.RealHost;
import dev.gmpgo.runtime.host.SimulatedHost;
import dev.gmpgo.runtime.lock.Handles;
import dev.gmpgo.runtime.lock.SpinLock;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What all Ms share, behind the scheduler's lock: the global queue, the idle Ps and the idle Ms.
 *
 * <p>Volatile fields are written under the lock and may be read without it. The lock is taken after
 * a channel's, never before, and no thread is started or woken while it is held.
 */
final class Sched implements Hosted {
  static final int SYSMON_ID = 1;
  private static final int DEFAULT_MAX_THREADS = 10_000;
  private static final VarHandle SPINNING =
      Handles.field(MethodHandles.lookup(), "spinning", int.class);

  final GoRuntime runtime;
  final Host host;

  /** The host again, if it is the simulated one. */
  final @Nullable SimulatedHost simulator;

  final @Nullable Picker picker;

  final @Nullable Events<G> events;
  final Scheduler scheduler;
  final GlobalQueue global;
  final Handoff handoff;
  final Sleeper sleeper;
  final WarmUp warmUp;
  final World world;
  final BlockingCalls calls;
  final Sysmon sysmon;

  /** Replaced while the world is stopped. */
  volatile P[] allp = {};

  volatile int idlePs;

  /** Whether the world is stopping: Go's {@code gcwaiting}. */
  volatile boolean stopping;

  /** Somebody wanted a spinner but found no idle P: the next M to give one up spins instead. */
  volatile boolean needSpinning;

  /** Oldest first, without sysmon. */
  final List<M> allm = new ArrayList<>();

  /** The totals of Ms that have ended. */
  final MCounters retired = new MCounters();

  final Lock lock = new Lock();

  /** Ms in a blocking call that have lost their P. */
  int callsWithoutP;

  /** Outside parties that may yet submit a G. */
  int holds;

  int nextMId = SYSMON_ID + 1;
  int maxThreads = DEFAULT_MAX_THREADS;

  /** Ms that hold a P and look for work. Changed atomically, without the lock. */
  private volatile int spinning;

  private final ArrayDeque<P> idlePStack = new ArrayDeque<>();
  private final ArrayDeque<M> idleMStack = new ArrayDeque<>();

  /** The lock, with its counts, apart from the fields that every M reads at every switch. */
  static final class Lock extends SpinLock {
    long acquisitions;
    long waits;
    long waitNanos;
  }

  Sched(GoRuntime runtime, Options options) {
    this.runtime = runtime;
    this.host =
        options.simulated
            ? new SimulatedHost(this, options.seed, options.threadStackBytes)
            : new RealHost(this, options.threadStackBytes);
    this.simulator = host instanceof SimulatedHost simulated ? simulated : null;
    this.events = options.events;
    picker = options.picker;
    if (options.picker != null) {
      scheduler = new PickingScheduler(this, options.picker, Objects.requireNonNull(simulator));
    } else {
      scheduler =
          options.model == Options.Model.GM ? new GmScheduler(this) : new GmpScheduler(this);
    }
    global = new GlobalQueue(events);
    handoff = new Handoff(this);
    sleeper = new Sleeper(this);
    warmUp = new WarmUp(this);
    world = new World(this);
    calls = new BlockingCalls(this);
    sysmon = new Sysmon(this, SchedTrace.parse(options.godebug));
  }

  void lock() {
    long waitedNanos = host.lock(lock);
    lock.acquisitions++;
    if (waitedNanos != 0) {
      lock.waits++;
      lock.waitNanos += waitedNanos;
    }
  }

  void unlock() {
    lock.unlock();
  }

  // Idle Ps.

  /** Under the lock. The queue of {@code p} is empty. The last P to go idle detects deadlock. */
  void putIdleP(P p) {
    p.status = P.IDLE;
    idlePStack.push(p);
    idlePs = idlePStack.size();
    checkDead();
  }

  /** Under the lock. */
  @Nullable P takeIdleP() {
    if (idlePs == allp.length) {
      runtime.tickCoarseClock(); // Sysmon, which keeps it, may have slept long.
    }
    P p = idlePStack.poll();
    if (p != null) {
      p.status = P.RUNNING;
      idlePs = idlePStack.size();
    }
    return p;
  }

  @Nullable P takeIdlePForSpinner() {
    lock();
    P p = takeIdleP();
    if (p == null) {
      needSpinning = true;
    }
    unlock();
    return p;
  }

  /** Under the lock. Ends the run if nothing can ever make a G runnable. */
  void checkDead() {
    if (holds == 0 && nothingCanWake()) {
      runtime.deadlock();
    }
  }

  boolean nothingCanWake() {
    return nothingInsideCanAct() && callsWithoutP == 0 && !sleeper.hasIoWaiters();
  }

  @Override
  public boolean onlyOutsideCanAct() {
    return nothingInsideCanAct() && !calls.anyRetryDue();
  }

  private boolean nothingInsideCanAct() {
    return idlePs == allp.length && global.size == 0 && earliestTimer() == Alarm.NEVER;
  }

  /** Needs no lock. */
  boolean anyQueued() {
    for (P p : allp) {
      if (!p.runq.isEmpty()) {
        return true;
      }
    }
    return global.size > 0;
  }

  long earliestTimer() {
    long earliest = Alarm.NEVER;
    for (P p : allp) {
      earliest = Math.min(earliest, p.timers.earliestNanos);
    }
    return earliest;
  }

  // Spinning.

  int spinningMs() {
    return spinning;
  }

  void startSpinning(M m) {
    if (!m.spinning) {
      m.spinning = true;
      addSpinning(1);
      needSpinning = false;
      if (events != null) {
        events.spinning(m.id, true);
      }
    }
  }

  void stopSpinning(M m) {
    m.spinning = false;
    addSpinning(-1);
    if (events != null) {
      events.spinning(m.id, false);
    }
  }

  /** Counts a spinner that the caller will start, unless any M spins already. */
  boolean countFirstSpinner() {
    return SPINNING.compareAndSet(this, 0, 1);
  }

  private int addSpinning(int delta) {
    return (int) SPINNING.getAndAdd(this, delta);
  }

  // Starting and stopping Ms.

  /**
   * Starts a spinning M on an idle P, unless one spins already. The caller has published its work,
   * with a full fence.
   */
  void wakep(int by, Cause why) {
    // With no P idle, the flag is all that there is to set, and it usually is set already.
    if (spinning == 0 && (idlePs != 0 || !needSpinning)) {
      startSpinner(by, why);
    }
  }

  private void startSpinner(int by, Cause why) {
    if (!countFirstSpinner()) {
      return;
    }
    lock();
    P p = takeIdleP();
    if (p == null) {
      needSpinning = true;
      addSpinning(-1);
      unlock();
    } else {
      needSpinning = false;
      startmAndUnlock(by, p, true, why, false);
    }
  }

  /** Starts an M that does not spin on an idle P, if there is one. Returns whether there was. */
  boolean startIdlePAndUnlock(int by, Cause why) {
    P p = takeIdleP();
    if (p == null) {
      unlock();
      return false;
    }
    startmAndUnlock(by, p, false, why, false);
    return true;
  }

  /** Gives {@code p} to the M that parked last, or to a new one. A spinner is already counted. */
  void startmAndUnlock(int by, P p, boolean spins, Cause why, boolean isHandoff) {
    M idle = idleMStack.poll();
    M m = idle != null ? idle : newM();
    if (events != null && m != null) {
      if (isHandoff) {
        events.handedOff(by, p.shownId, m.id, why);
      }
      if (idle == null) {
        events.threadCreated(by, m.id, p.shownId, why);
      } else {
        events.threadWoken(by, m.id, p.shownId, why);
      }
    }
    unlock();
    if (m != null) {
      m.spinning = spins;
      m.nextp = p;
      if (idle == null) {
        host.start(m);
      } else {
        host.wake(m);
      }
    }
  }

  /** Under the lock. Null if the run has ended, perhaps for want of this very thread. */
  private @Nullable M newM() {
    if (threads() >= maxThreads) {
      runtime.exhaustThreads(maxThreads);
    }
    if (runtime.hasEnded()) {
      return null;
    }
    return addM(nextMId++);
  }

  /** Under the lock. */
  M addM(int id) {
    M m = new M(id, runtime, this);
    allm.add(m);
    return m;
  }

  /** Under the lock. */
  int threads() {
    return allm.size() + 1;
  }

  /** Under the lock. */
  int idleMs() {
    return idleMStack.size();
  }

  /** Puts an M that has no P to sleep: in the poller if that needs one, else on the idle list. */
  void rest(M m) {
    lock();
    if (sleeper.tryEnter(m)) {
      unlock();
    } else {
      stopmAndUnlock(m);
      sleeper.checkDeadline();
    }
  }

  void stopmAndUnlock(M m) {
    m.state = M.IDLE;
    idleMStack.push(m);
    if (events != null) {
      events.threadParked(m.id, Rest.IDLE);
    }
    unlock();
  }

  /** Forgets an M whose G ended while locked to it. */
  void retire(M m) {
    P p = m.releaseP();
    if (events != null) {
      events.threadEnded(m.id);
    }
    lock();
    allm.remove(m);
    retired.add(m.counters);
    handoff.handoffpAndUnlock(m.id, p, Cause.LOCKED_THREAD);
  }

  // For the host.

  @Override
  public boolean hasEnded() {
    return runtime.hasEnded();
  }

  @Override
  public void crash(@Nullable Actor actor, Throwable cause) {
    runtime.crash(actor, cause);
  }

  @Override
  public @Nullable Actor awaitOutside(long timeoutNanos) {
    return sleeper.awaitOutside(timeoutNanos);
  }
}
