package dev.gmpgo.runtime.host;

import dev.gmpgo.runtime.lock.SpinLock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Steps every actor on one thread, in order of virtual time, so that a seed fixes the whole run.
 *
 * <p>A step happens at an instant; what it is charged delays that actor's next step. A body gets a
 * short budget of polls for each step, so Ms interleave finely. The seed varies those budgets and
 * the time that a thread takes to wake, which is what makes real runs differ.
 */
public final class SimulatedHost extends Host implements Runnable {
  static final int CPUS = 4;

  /** The wall clock at the start: 2009-11-10 23:00:00 UTC, as in Go's playground. */
  private static final long EPOCH_NANOS = 1_257_894_000_000_000_000L;

  private static final int MEAN_BUDGET_POLLS = 1_000;

  /** The real pause between looks at the outside, when nothing else can happen. */
  private static final long OUTSIDE_PAUSE_NANOS = 2_000_000;

  private final Hosted run;
  private final long seed;
  private final Rng jitter;
  private final PriorityQueue<Actor> agenda = new PriorityQueue<>(new ByDueTime());
  private final CountDownLatch finished = new CountDownLatch(1);

  /** Actors that another thread has woken or started, for the simulator to take in. */
  private final List<Actor> wokenFromOutside = new ArrayList<>();

  private volatile boolean anyWokenFromOutside;
  private volatile @Nullable Thread thread;
  private @Nullable Runnable supervisor;
  private long now = FIRST_NANOS;
  private long nextTicket;

  // The step in progress.
  private @Nullable Actor stepping;
  private boolean steppingWoken;
  private long chargedNanos;
  private long bodyNanos;

  // The scheduler's lock, as a server that takes its customers in turn.
  private long lockFreeNanos;
  private @Nullable Actor lastLockHolder;

  public SimulatedHost(Hosted run, long seed, @Nullable IntToLongFunction stackBytesById) {
    super(stackBytesById);
    this.run = run;
    this.seed = seed;
    this.jitter = new Rng(seed);
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public long readClock() {
    return onSimulator() ? ++now : now;
  }

  @Override
  public long wallNanos() {
    return EPOCH_NANOS + readClock() - FIRST_NANOS;
  }

  @Override
  public int cpus() {
    return CPUS;
  }

  @Override
  public long seedFor(int id) {
    return Rng.mix(seed) + id + 1;
  }

  @Override
  public void start(Actor actor) {
    if (thread == null) {
      schedule(actor, now);
    } else {
      wakeAfter(actor, Costs.THREAD_START, Costs.THREAD_START);
    }
  }

  @Override
  public void begin() {
    Thread simulator = new Thread(null, this, "simulator", stackBytes(0));
    simulator.setDaemon(true);
    thread = simulator;
    simulator.start();
  }

  @Override
  public void wake(Actor actor) {
    wakeAfter(actor, Costs.WAKE, 0);
  }

  @Override
  public long lock(SpinLock lock) {
    lock.lock();
    if (!onSimulator()) {
      return 0;
    }
    long waitNanos =
        stepping == lastLockHolder ? 0 : Math.max(0, lockFreeNanos - now - chargedNanos);
    chargedNanos += waitNanos + Costs.LOCK + (stepping == lastLockHolder ? 0 : Costs.CACHE_MISS);
    lockFreeNanos = now + chargedNanos;
    lastLockHolder = stepping;
    return waitNanos;
  }

  @Override
  public void charge(long nanos) {
    chargedNanos += nanos;
  }

  /** How many polls a body may make in this step. */
  public long grantPolls() {
    return around(MEAN_BUDGET_POLLS);
  }

  /** Accounts for those that it made. */
  public void chargePolls(long polls) {
    bodyNanos += polls * Costs.POLL;
  }

  @Override
  public void awaitQuiet(List<Actor> actors) {
    LockSupport.unpark(thread);
    if (thread != null) {
      awaitUninterruptibly(finished);
    }
  }

  /** Moves the clock on, for a picker that fires a timer early. */
  public void advanceTo(long nanos) {
    now = Math.max(now, nanos);
  }

  /** Gives {@code actor} a step soon, at no cost to the actor that is stepping. */
  public void nudge(Actor actor) {
    schedule(actor, now + around(Costs.WAKE_LATENCY));
  }

  @Override
  public void run() {
    try {
      if (supervisor != null) {
        supervisor.run();
      }
      while (!run.hasEnded()) {
        advance();
      }
    } catch (RuntimeException | Error e) {
      run.crash(stepping, e);
    } finally {
      finished.countDown();
    }
  }

  /**
   * Before the start: has the simulator's thread run {@code loop} first, which may {@link #advance}
   * at its own pace. Between two steps, all the state of the run is on the heap.
   */
  public void supervise(Runnable loop) {
    supervisor = loop;
  }

  /** Makes the next step, or waits a little for the outside. Returns whether it made one. */
  public boolean advance() {
    if (anyWokenFromOutside) {
      admitWokenFromOutside();
    }
    Actor actor = agenda.peek();
    if (actor == null || (actor.dueNanos > now && run.onlyOutsideCanAct())) {
      awaitOutside();
      actor = agenda.peek();
    }
    if (actor != null) {
      step(agenda.remove());
    }
    return actor != null;
  }

  /** What the step in progress has been charged so far. */
  public long chargedNanos() {
    return chargedNanos;
  }

  private void step(Actor actor) {
    now = Math.max(now, actor.dueNanos);
    actor.dueNanos = Actor.WHEN_WOKEN;
    stepping = actor;
    steppingWoken = false;
    chargedNanos = 1;
    bodyNanos = 0;
    long next = actor.step();
    actor.busyUntilNanos = now + chargedNanos + bodyNanos;
    if (next != Actor.END && (steppingWoken || next != Actor.WHEN_WOKEN)) {
      schedule(actor, steppingWoken ? now : next);
    }
  }

  /** Lets real time pass, since only a file, the network or another thread can give work. */
  private void awaitOutside() {
    Actor served = run.awaitOutside(OUTSIDE_PAUSE_NANOS);
    if (served != null) {
      schedule(served, now);
    }
  }

  private void wakeAfter(Actor actor, long costNanos, long delayNanos) {
    if (!onSimulator()) {
      synchronized (wokenFromOutside) {
        wokenFromOutside.add(actor);
        anyWokenFromOutside = true;
      }
      LockSupport.unpark(thread);
    } else if (actor == stepping) {
      steppingWoken = true;
    } else {
      // Charged with the body, since a real waker does not hold the scheduler's lock meanwhile.
      bodyNanos += costNanos;
      schedule(actor, now + chargedNanos + delayNanos + around(Costs.WAKE_LATENCY));
    }
  }

  private void admitWokenFromOutside() {
    synchronized (wokenFromOutside) {
      for (Actor actor : wokenFromOutside) {
        schedule(actor, now);
      }
      wokenFromOutside.clear();
      anyWokenFromOutside = false;
    }
  }

  /** Gives {@code actor} a step at the time given, unless it has an earlier one. */
  private void schedule(Actor actor, long nanos) {
    long due = Math.max(nanos, actor.busyUntilNanos);
    if (due < actor.dueNanos) {
      if (actor.dueNanos != Actor.WHEN_WOKEN) {
        agenda.remove(actor);
      }
      actor.dueNanos = due;
      actor.ticket = nextTicket++;
      agenda.add(actor);
    }
  }

  /** Uniform between a tenth of {@code mean} and nineteen tenths. */
  private long around(long mean) {
    return mean / 10 + jitter.next((int) (mean * 18 / 10));
  }

  private boolean onSimulator() {
    return Thread.currentThread() == thread;
  }

  private static final class ByDueTime implements Comparator<Actor> {
    @Override
    public int compare(Actor a, Actor b) {
      return a.dueNanos != b.dueNanos
          ? Long.compare(a.dueNanos, b.dueNanos)
          : Long.compare(a.ticket, b.ticket);
    }
  }
}
