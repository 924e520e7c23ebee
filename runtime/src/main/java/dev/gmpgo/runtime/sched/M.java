package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.Events.Source;
import dev.gmpgo.runtime.event.Events.Waker;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.host.Actor;
import dev.gmpgo.runtime.host.Costs;
import dev.gmpgo.runtime.host.Host;
import dev.gmpgo.runtime.host.Rng;
import dev.gmpgo.runtime.host.SimulatedHost;
import dev.gmpgo.runtime.lock.LockSet;
import dev.gmpgo.runtime.lock.SpinLock;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A thread that runs Gs. Its public operations are for the body that it is running.
 *
 * <p>Everything in {@link #step} outside that body is what Go does on {@code g0}. Fields belong to
 * the M's own thread, except that whoever takes it off the idle list may write them until it sets
 * {@link #nextp}.
 */
public final class M extends Actor {
  // What the next step does.
  static final int SCHEDULING = 0;
  static final int RUNNING = 1;
  static final int CALLING = 2;
  static final int IDLE = 3;
  static final int LOCKED = 4;
  static final int POLLING = 5;
  static final int STOPPING_WORLD = 6;
  private static final int RETIRED = 7;

  // What to do once a body has returned PARKED.
  private static final int WAIT = 0;

  private static final int SLEEP = 1;
  private static final int MAKE_WAY = 2;
  private static final int STOP_WORLD = 3;

  private static final int GOID_BATCH = 16;
  private static final int CHAN_ID_BATCH = 1024;

  /** The listener to happens-before edges, for operations written outside this package. */
  public final @Nullable SyncEvents<G> syncEvents;

  /** Null unless schedules are being explored. */
  public final @Nullable Picker picker;

  public final ThreadLock threadLock;

  final Host host;
  final @Nullable Events<G> events;
  final MCounters counters = new MCounters();

  int state = IDLE;
  boolean spinning;
  @Nullable G curg;
  @Nullable G lockedG;

  /** The P that a resting M is to wake up with. */
  volatile @Nullable P nextp;

  /** How the scheduler found the G that it last returned. */
  Source source = Source.LOCAL;

  private final GoRuntime runtime;
  private final Sched sched;
  private final Scheduler scheduler;
  private final @Nullable SimulatedHost simulator;
  private final Rng rng;

  private final MContext context;
  private @Nullable P p;
  private long nextChanId;

  // The park that the running G has been told to make.
  private int parkKind = WAIT;
  private @Nullable SpinLock parkLock;
  private @Nullable LockSet parkLocks;
  private @Nullable Object parkedOn;
  private long sleepUntilNanos;
  private @Nullable Runnable worldAction;

  /** The coroutine to run as soon as the running G stops. */
  private @Nullable G successor;

  M(int id, GoRuntime runtime, Sched sched) {
    super(id);
    this.runtime = runtime;
    this.sched = sched;
    this.scheduler = sched.scheduler;
    this.host = sched.host;
    this.simulator = sched.simulator;
    this.events = sched.events;
    this.syncEvents = runtime.syncEvents;
    this.picker = sched.picker;
    this.threadLock = new ThreadLock(this, sched);
    this.rng = new Rng(host.seedFor(id));

    this.context = runtime.embedder.newContext(this);
  }

  public int id() {
    return id;
  }

  public GoRuntime runtime() {
    return runtime;
  }

  /** What {@link Embedder#newContext} made for this M. */
  public MContext context() {
    return context;
  }

  /** How many times it has started or resumed a G. */
  public long switches() {
    return counters.switches;
  }

  /** The running G. */
  public G current() {
    return Objects.requireNonNull(curg);
  }

  /** The go statement: gives {@code g} its id and its parent's, and makes it runnable. */
  public void spawn(G g) {
    register(g);
    enqueueNew(g);
  }

  /** Makes a parked G runnable. The caller has taken it from where it waited. */
  public void ready(G g) {
    g.status = G.RUNNABLE;
    if (events != null) {
      events.readied(id, g, curg == null ? Waker.TIMER : Waker.GOROUTINE, curg);
    }
    scheduler.put(this, g, Move.READIED);
  }

  /** Returns whether the G must park. */
  public boolean sleep(long nanos) {
    if (nanos <= 0) {
      return false;
    }
    sleepUntilNanos = Alarm.deadlineAfter(host.readClock(), nanos);
    if (syncEvents != null) {
      syncEvents.deadlineSet(null, sleepUntilNanos);
    }
    parkKind = SLEEP;
    return park(WaitReason.SLEEP, null, events == null ? null : Long.valueOf(nanos));
  }

  /** The G must now park, though only to go to the back of its own P's queue. */
  public void makeWay() {
    parkKind = MAKE_WAY;
  }

  /** The G must now park. Its M runs {@code action} while no body runs, and then resumes it. */
  public void stopTheWorld(Runnable action) {
    parkKind = STOP_WORLD;
    worldAction = action;
  }

  /**
   * Sets GOMAXPROCS; less than 1 means the number of CPUs, from now on. Returns whether the G must
   * park, for the world to stop.
   */
  public boolean setProcs(int count) {
    if (count == runtime.procs()) {
      runtime.pinProcs();
      return false;
    }
    stopTheWorld(runtime.new Resize(count));
    return true;
  }

  /**
   * Whether a short busy wait for a lock may pay: its holder can be running, and no G waits here.
   */
  public boolean maySpin() {
    return runtime.hasParallelHost
        && sched.allp.length > sched.idlePs + sched.spinningMs() + 1
        && p().runq.isEmpty();
  }

  /** 64 bits of the machine's randomness. */
  public long random() {
    return rng.next();
  }

  /** A uniform choice from 0 to {@code bound - 1}. */
  public int random(int bound) {
    return rng.next(bound);
  }

  /** Begins a system call that is made without leaving the body: see {@link HeldCalls}. */
  public void enterHeldCall() {
    host.charge(Costs.CALL);
    sched.calls.held.enter(this);
  }

  /** Ends it. Call with no lock held, since this may wait for a P. */
  public void exitHeldCall() {
    sched.calls.held.exit(this);
  }

  /** On a simulated host, makes the running G's step take this much longer. */
  public void delay(long nanos) {
    host.charge(nanos);
  }

  /** From a blocking call on a simulated host, which must not wait: make the call again later. */
  public void retryCall() {
    sched.calls.askRetry();
  }

  // For what goroutines wait on: channels, timers, the poller and package sync.

  /** Monotonic nanoseconds, without the tick that the program's own reading costs a simulation. */
  public long now() {
    return host.now();
  }

  /** Whether anybody will hear what a G parks on. */
  public boolean isTraced() {
    return events != null;
  }

  /** Returns true, for the operation to return. {@code lock} is released once the G has parked. */
  public boolean park(WaitReason reason, @Nullable SpinLock lock, @Nullable Object on) {
    current().waitReason = (byte) reason.ordinal();
    parkLock = lock;
    if (events != null) {
      parkedOn = on;
    }
    return true;
  }

  /**
   * Says that the body is taking {@code locks}. Any that it still holds when it stops are released.
   */
  public void releaseOnStop(LockSet locks) {
    if (parkLocks
        != locks) { // It is nearly always the same, and a store costs a collector barrier.
      parkLocks = locks;
    }
  }

  /** The one lock that the body which has just returned is to park under, if there is just one. */
  public @Nullable SpinLock parkLock() {
    return parkLock;
  }

  /** Starts {@code g} as a coroutine: parked on {@code on} until a {@link #switchTo}. */
  public void spawnSuspended(G g, Object on) {
    register(g);
    g.status = G.WAITING;
    g.waitReason = (byte) WaitReason.COROUTINE.ordinal();
    g.stoppedAtSeconds = runtime.coarseSeconds;
    if (events != null) {
      events.parked(id, g, WaitReason.COROUTINE, on);
    }
  }

  /**
   * Has this M run {@code g}, a parked coroutine, as soon as the running G parks or ends. Any lock
   * to this thread passes to it.
   */
  public void switchTo(G g) {
    threadLock.passTo(g);
    g.status = G.RUNNABLE;
    if (events != null) {
      events.readied(id, g, Waker.GOROUTINE, curg);
    }
    successor = g;
  }

  /** The first half of {@link #spawn}: gives {@code g} its id. */
  public void register(G g) {
    P holder = p();
    if (holder.nextGoid == holder.goidLimit) {
      holder.nextGoid = runtime.takeGoids(GOID_BATCH);
      holder.goidLimit = holder.nextGoid + GOID_BATCH;
    }
    holder.goroutineBalance++;
    holder.started.add(g);
    host.charge(Costs.SPAWN);
    runtime.christen(id, g, holder.nextGoid++, curg);
  }

  /** The second half. */
  public void enqueueNew(G g) {
    g.status = G.RUNNABLE;
    scheduler.put(this, g, Move.CREATED);
  }

  void addTimer(Object entry, long deadlineNanos) {
    if (p().timers.add(entry, deadlineNanos)) {
      sched.sleeper.noteDeadline(id, deadlineNanos);
    }
  }

  /** Positive, and unique in the run. */
  public long nextChanId() {
    if (nextChanId % CHAN_ID_BATCH == 0) {
      nextChanId = runtime.takeChanIds(CHAN_ID_BATCH);
    }
    return ++nextChanId;
  }

  // For the scheduler.

  P p() {
    return Objects.requireNonNull(p);
  }

  /** For another thread to report. */
  @Nullable P heldP() {
    P last = p;
    return last != null && last.m == this ? last : null;
  }

  void acquireP(P acquired) {
    p = acquired;
    beginSlice();
    acquired.m = this;
    if (events != null) {
      events.acquiredP(id, acquired.shownId);
    }
  }

  P releaseP() {
    P released = p();
    if (events != null) {
      events.releasedP(id, released.shownId);
    }
    released.m = null;
    p = null;
    return released;
  }

  /** Sets M0 up, before its thread starts, as if it had found {@code main} locked to it. */
  void adoptMain(P first, G main) {
    first.status = P.RUNNING;
    acquireP(first);
    register(main);
    execute(found(main, Source.MAIN));
    threadLock.holdMain(main);
    state = RUNNING;
  }

  /** After a blocking call during which the P was retaken. */
  void forgetP() {
    p = null;
  }

  G found(G g, Source how) {
    source = how;
    return g;
  }

  void dropG() {
    curg = null;
  }

  /** Releases what a body that threw was to park under, so that other Ms can come to an end. */
  void releaseParkLocks() {
    if (parkLock != null) {
      parkLock.unlock();
      parkLock = null;
    } else if (parkLocks != null) {
      parkLocks.unlockAll();
    }
  }

  boolean isInCall() {
    return inCall;
  }

  void setInCall(boolean value) {
    inCall = value;
  }

  /** Makes the blocking call of {@code g}, unless the run has ended. */
  void call(G g) {
    inCall = true;
    if (!runtime.hasEnded()) {
      g.call(this);
    }
    inCall = false;
  }

  @Override
  protected boolean sleepOwnWay(long timeoutNanos) {
    return state == POLLING && sched.sleeper.block(timeoutNanos);
  }

  @Override
  protected void hurry() {
    P holder = p;
    if (holder != null && runtime.hasEnded()) {
      sched.calls.held.abandonIfStuck(this, holder);
    }
    context.setPreempt(true);
  }

  @Override
  protected long step() {
    if (runtime.hasEnded()) {
      return END;
    }
    return switch (state) {
      case SCHEDULING -> schedule();
      case RUNNING -> run(current());
      case CALLING -> sched.calls.step(this);
      case IDLE, LOCKED -> awaken();
      case POLLING -> sched.sleeper.step(this);
      case STOPPING_WORLD -> stopWorld();
      default -> END;
    };
  }

  private long schedule() {
    if (sched.stopping) {
      sched.world.stopM(this);
      return AGAIN;
    }
    G g = scheduler.findRunnable(this);
    if (g == null) {
      return p != null && p.stealing.isPausing() ? p.stealing.pauseEndNanos() : AGAIN;
    }
    M owner = g.lockedM;
    if (owner != null) {
      threadLock.startLockedM(owner);
      return AGAIN;
    }
    execute(g);
    return run(g);
  }

  /** Makes {@code g} the running G. */
  private void execute(G g) {
    P holder = p();
    if (source != Source.RUNNEXT && source != Source.COROUTINE) {
      holder.schedtick++;
      beginSlice();
    }
    holder.switches++;
    counters.switches++;
    host.charge(Costs.SWITCH);
    if (g.lastM != id) {
      if (g.lastM >= 0) {
        counters.migrations++;
        host.charge(Costs.CACHE_MISS);
      }
      g.lastM = id;
    }
    if (g.alternatives != null) {
      Alternative.withdrawLosers(g);
    }
    g.status = G.RUNNING;
    curg = g;
    if (events != null) {
      events.running(id, holder.shownId, g, source);
    }
  }

  private void beginSlice() {
    context.slicePolls = 0;
    if (context.preempt || context.preemptSign != 0) {
      context.setPreempt(false);
    }
  }

  private long run(G g) {
    Stop stop = simulator == null ? g.run(this) : runOnBudget(g, simulator);
    if (stop == Stop.PARKED) {
      parked(g);
    } else if (stop == Stop.FINISHED) {
      finished(g);
    } else if (stop == Stop.CALLING) {
      sched.calls.enter(this, g);
    } else if (stop == Stop.YIELDED) {
      requeue(g, stop, Move.YIELDED);
    } else if (stop == Stop.PREEMPTED || scheduler.isSerial()) {
      counters.preemptions++;
      sched.warmUp.giveUp();
      context.preempt = false; // A G that inherits the slice runs until sysmon asks again.
      requeue(g, Stop.PREEMPTED, Move.PREEMPTED);
    } else {
      state = RUNNING;
    }
    return AGAIN;
  }

  private Stop runOnBudget(G g, SimulatedHost simulated) {
    long budget = simulated.grantPolls();
    context.pollBudget = budget;
    Stop stop = g.run(this);
    simulated.chargePolls(budget - context.pollBudget);
    return stop;
  }

  private void parked(G g) {
    int kind = parkKind;
    parkKind = WAIT;
    if (kind == MAKE_WAY) {
      requeue(g, Stop.YIELDED, Move.PASSED_MUTEX);
      return;
    }
    if (kind == STOP_WORLD) {
      requestStop(g);
      return;
    }
    g.status = G.WAITING;
    g.stoppedAtSeconds = runtime.coarseSeconds;
    if (events != null) {
      events.parked(id, g, g.waitReason(), parkedOn);
      parkedOn = null;
    }
    // From here on another M may resume g.
    SpinLock lock = parkLock;
    if (lock != null) {
      parkLock = null;
      lock.unlock();
    } else if (kind == SLEEP) {
      addTimer(g, sleepUntilNanos);
    } else if (parkLocks != null) {
      parkLocks.unlockAll();
    }
    moveOn();
  }

  private void reportStop(G g, Stop why) {
    if (events != null) {
      events.stopped(id, g, why);
    }
  }

  private void requeue(G g, Stop stop, Move why) {
    g.status = G.RUNNABLE;
    reportStop(g, stop);
    scheduler.put(this, g, why);
    moveOn();
  }

  private void finished(G g) {
    if (runtime.hasEnded()) {
      return; // It ended the run, and the report shows it as it was.
    }
    g.status = G.DEAD;
    g.ref = null;
    p().goroutineBalance--;
    reportStop(g, Stop.FINISHED);
    if (lockedG != g) {
      moveOn();
    } else {
      curg = null;
      queueSuccessor();
      state = RETIRED;
      sched.retire(this);
    }
  }

  /** Decides what follows a G that has stopped. */
  private void moveOn() {
    curg = null;
    state = SCHEDULING;
    G next = successor;
    if (next != null && !sched.stopping) {
      successor = null;
      execute(found(next, Source.COROUTINE));
      state = RUNNING;
      return;
    }
    queueSuccessor();
    if (lockedG != null) {
      P released = releaseP();
      threadLock.awaitG();
      sched.handoff.handoffp(id, released, Cause.LOCKED_THREAD);
    }
  }

  private void queueSuccessor() {
    G next = successor;
    if (next != null) {
      successor = null;
      scheduler.put(this, next, Move.READIED);
    }
  }

  private long awaken() {
    P given = nextp;
    if (given == null) {
      return WHEN_WOKEN;
    }
    nextp = null;
    acquireP(given);
    if (state == LOCKED) {
      execute(Objects.requireNonNull(lockedG));
      state = RUNNING;
    } else {
      if (spinning && events != null) {
        events.spinning(id, true);
      }
      state = SCHEDULING;
    }
    return AGAIN;
  }

  private void requestStop(G g) {
    Runnable action = Objects.requireNonNull(worldAction);
    worldAction = null;
    if (sched.world.requestStop(this, action)) {
      state = STOPPING_WORLD;
      return;
    }
    reportStop(g, Stop.PREEMPTED);
    sched.world.queueAtStart(g);
    moveOn();
  }

  private long stopWorld() {
    long next = sched.world.step(this);
    if (next == AGAIN) {
      state = RUNNING;
    }
    return next;
  }
}
