package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Move;
import dev.gmpgo.runtime.event.ObservedRun;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.host.Actor;
import dev.gmpgo.runtime.host.Host;
import dev.gmpgo.runtime.host.SimulatedHost;
import dev.gmpgo.runtime.lock.Handles;
import dev.gmpgo.runtime.lock.Padded;
import dev.gmpgo.runtime.metrics.Counters;
import dev.gmpgo.runtime.metrics.Snapshot;
import dev.gmpgo.runtime.metrics.Stats;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of one program: its scheduler, threads and clock. Any thread may call its methods. */
public final class GoRuntime implements ObservedRun {
  /** More Ps than this cannot have a thread each under the default limit, and only cost memory. */
  public static final int MAX_PROCS = 10_000;

  private static final int FATAL_STATUS = 2;
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final int RESERVE_BYTES = 256 << 10;

  final Embedder embedder;
  final Sched sched;
  final @Nullable SyncEvents<G> syncEvents;

  /** Whether two Ms can really run at once. */
  final boolean hasParallelHost;

  /** The clock in whole seconds, for stamping a G that parks without reading the real one. */
  volatile int coarseSeconds;

  private final Host host;
  private final boolean simulated;
  private final int cpus;
  private final AtomicLong goids = new AtomicLong(1);
  private final AtomicLong chanIds = new AtomicLong();
  private final Serials serials = new Serials();
  private final CountDownLatch over = new CountDownLatch(1);

  /** The Gs submitted from outside. Guarded by the scheduler's lock. */
  private final GList submitted = new GList();

  private final AtomicInteger submittedCount = new AtomicInteger();

  /** GOMAXPROCS, which under a picker is not the number of Ps. */
  private volatile int procs;

  private final Map<Class<?>, Object> parts = new ConcurrentHashMap<>(2);
  private volatile boolean procsFollowCpus;
  private volatile boolean ended;

  // How the run ended. Written once, under this object's monitor.
  private int status;
  private @Nullable Runnable report;
  private @Nullable Throwable crashCause;
  private long endNanos;

  /** Given up at the end, so that a run that has filled the heap can still say so. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

  public GoRuntime(Options options, Embedder embedder) {
    this.embedder = embedder;
    this.syncEvents = options.syncEvents;
    this.simulated = options.simulated;
    this.sched = new Sched(this, options);
    this.host = sched.host;
    this.cpus = host.cpus();
    this.hasParallelHost = !simulated && cpus > 1;
    this.procsFollowCpus = options.procs < 1;
    this.procs = Math.min(options.procs < 1 ? cpus : options.procs, MAX_PROCS);

    sched.world.create(sched.scheduler.isSerial() ? 1 : procs);
  }

  /**
   * Starts M0 and sysmon, with {@code main} as goroutine 1, locked to M0 until {@link
   * M#releaseMain}.
   */
  public void start(G main) {
    Events<G> events = sched.events;
    if (events != null) {
      events.began(this);
      events.procsSet(Events.NONE, procs);
    }
    tickCoarseClock();
    P[] all = sched.allp;
    sched.lock();
    for (int i = all.length - 1; i > 0; i--) {
      sched.putIdleP(all[i]);
    }
    M m0 = sched.addM(0);
    sched.unlock();
    if (events != null) {
      events.threadCreated(Events.NONE, m0.id, all[0].shownId, Cause.MAIN);
      events.threadCreated(m0.id, Sched.SYSMON_ID, Events.NONE, Cause.SYSMON);
    }
    m0.adoptMain(all[0], main);
    host.start(m0);
    host.start(sched.sysmon);
    host.begin();
  }

  /** Waits for the end, makes its report, and returns the exit status. Call it once. */
  public int await() {
    try {
      awaitQuiet();
    } catch (OutOfMemoryError full) {
      // A thread that is no M, such as one that is loading classes, may have taken the reserve.
      endWithNoMemory(full);
      embedder.releaseMemory();
      awaitQuiet();
    }
    if (crashCause != null) {
      embedder.crashed(crashCause);
    }
    sched.sleeper.close();
    if (sched.events != null) {
      sched.events.ended(status);
    }
    if (report != null) {
      report.run();
    }
    return status;
  }

  private void awaitQuiet() {
    Host.awaitUninterruptibly(over);
    List<Actor> actors = new ArrayList<>();
    if (crashCause == null) {
      sched.lock();
      try {
        actors.addAll(sched.allm);
      } finally {
        sched.unlock();
      }
    } else {
      actors.addAll(sched.allm); // Whoever crashed may have had the lock.
    }
    actors.add(sched.sysmon);
    for (Actor actor : actors) {
      if (actor instanceof M m) {
        m.context().setPreempt(true);
      }
      host.wake(actor);
    }
    sched.sleeper.interrupt();
    host.awaitQuiet(actors);
  }

  /** Replaces any other ending, whose report would need what the embedder is about to release. */
  private synchronized void endWithNoMemory(OutOfMemoryError full) {
    exit(FATAL_STATUS);
    status = FATAL_STATUS;
    report = null;
    crashCause = full;
  }

  /** Ends the run. The first call wins. A calling body then returns {@link Stop#FINISHED}. */
  public void exit(int status) {
    exit(status, null);
  }

  /** Likewise; {@link #await} runs {@code report} once every body has returned. */
  public synchronized void exit(int status, @Nullable Runnable report) {
    if (!ended) {
      this.status = status;
      this.report = report;
      this.endNanos = host.now();
      ended = true;
      for (P p : sched.allp) {
        p.requestPreemption();
      }
      reserve = null;
      over.countDown();
    }
  }

  public boolean hasEnded() {
    return ended;
  }

  /** Starts a goroutine from a thread that is not an M. See {@link #hold}. */
  public void submit(G g) {
    sched.lock();
    submitted.add(g);
    submittedCount.incrementAndGet();
    christen(Events.NONE, g, takeGoids(1), null);
    g.status = G.RUNNABLE;
    sched.global.add(Events.NONE, g, Move.CREATED);
    sched.startIdlePAndUnlock(Events.NONE, Cause.NEW_GOROUTINE);
    sched.sysmon.rouse();
  }

  /** Says that an outside thread may yet submit a goroutine: no deadlock until it releases. */
  public void hold() {
    sched.lock();
    sched.holds++;
    sched.unlock();
  }

  /** Whether the run would be deadlocked if nobody had a {@link #hold} on it. */
  public boolean isAsleep() {
    sched.lock();
    boolean asleep = sched.nothingCanWake();
    sched.unlock();
    return asleep;
  }

  /** As {@link M#ready}, from an action that runs while the world is stopped. */
  public void readyWhileStopped(G g) {
    sched.lock();
    g.status = G.RUNNABLE;
    sched.global.add(Events.NONE, g, Move.READIED);
    sched.unlock();
  }

  /** Undoes one {@link #hold}. */
  public void release() {
    sched.lock();
    sched.holds--;
    sched.checkDead();
    sched.unlock();
  }

  /**
   * Has sysmon run {@code action}, soon, while no body runs. A body uses {@link M#stopTheWorld}.
   */
  public void stopTheWorld(Runnable action) {
    sched.sysmon.stopTheWorld(action);
  }

  /** The live Gs in order of creation. Only while the world is stopped, or in a report. */
  public List<G> goroutines() {
    List<G> live = new ArrayList<>();
    submitted.addLiveTo(live);
    for (P p : sched.allp) {
      p.started.addLiveTo(live);
    }
    live.sort(new ByCreation());
    return live;
  }

  /** Visits what {@link #goroutines} would list, in any order, with no need of memory. */
  public void forEachGoroutine(Consumer<G> action) {
    submitted.forEachLive(action);
    for (P p : sched.allp) {
      p.started.forEachLive(action);
    }
  }

  /** What a traceback puts in brackets: {@code chan receive, 2 minutes, locked to thread}. */
  public String describe(G g) {
    StringBuilder text = new StringBuilder();
    if (g.status == G.WAITING) {
      text.append(g.waitReason().text());
      long minutes = (host.now() / NANOS_PER_SECOND - g.stoppedAtSeconds) / 60;
      if (minutes > 0) {
        text.append(", ").append(minutes).append(" minutes");
      }
    } else {
      text.append(g.status().text());
    }
    return text.append(g.lockedToThread() ? ", locked to thread" : "").toString();
  }

  public int goroutineCount() {
    int count = submittedCount.get();
    for (P p : sched.allp) {
      count += p.goroutineBalance;
    }
    // Ps are read one by one, so the end of a G can be seen without its start.
    return Math.max(count, 1);
  }

  /** GOMAXPROCS. */
  public int procs() {
    return procs;
  }

  /**
   * Sets GOMAXPROCS, from an action that runs while the world is stopped. Less than 1 means the
   * number of CPUs, from now on.
   */
  private void setProcs(int count) {
    procsFollowCpus = count < 1;
    procs = Math.min(count < 1 ? host.cpus() : count, MAX_PROCS);
    if (!sched.scheduler.isSerial()) {
      sched.world.resizeTo(procs);
    }
  }

  /** Keeps GOMAXPROCS as it is, even if the number of CPUs changes. */
  void pinProcs() {
    procsFollowCpus = false;
  }

  /** The number of CPUs at the start. */
  public int cpus() {
    return cpus;
  }

  /** Sets the limit on threads, and returns the old one. A limit already passed ends the run. */
  public int setMaxThreads(int limit) {
    sched.lock();
    int old = sched.maxThreads;
    sched.maxThreads = limit;
    if (sched.threads() > limit) {
      exhaustThreads(limit);
    }
    sched.unlock();
    return old;
  }

  public Stats stats() {
    return Census.stats(sched);
  }

  public Snapshot snapshot() {
    return Census.snapshot(sched);
  }

  /** Exact once {@link #await} has returned. */
  public Counters counters() {
    return Census.counters(sched, (ended ? endNanos : host.now()) - Host.FIRST_NANOS);
  }

  /** Whether, just now, only a blocking call, the network or an outside thread can give work. */
  public boolean waitsOnOutside() {
    return sched.onlyOutsideCanAct();
  }

  public boolean isSimulated() {
    return simulated;
  }

  /** Null on the real host. */
  public @Nullable SimulatedHost simulator() {
    return sched.simulator;
  }

  /** Whether the blocking call in progress has asked for {@link M#retryCall}. */
  public boolean isRetryAsked() {
    return sched.calls.isRetryAsked();
  }

  /** Whether the scheduler has Ps, as events show them. */
  public boolean hasPs() {
    return sched.scheduler.hasPs();
  }

  /** Monotonic nanoseconds, always positive. A simulated clock ticks once when it is read. */
  public long nanotime() {
    return host.readClock();
  }

  @Override
  public long peekNanotime() {
    return host.now();
  }

  /** Nanoseconds since 1970. */
  public long wallNanos() {
    return host.wallNanos();
  }

  /** What a package above this one keeps for the whole run, if it has added it yet. */
  public <T> @Nullable T part(Class<T> type) {
    return type.cast(parts.get(type));
  }

  /** Returns {@code part}, or else the one that was added first. */
  public <T> T addPart(Class<T> type, T part) {
    Object first = parts.putIfAbsent(type, part);
    return first == null ? part : type.cast(first);
  }

  public @Nullable Network network() {
    return sched.sleeper.network();
  }

  /** Has the scheduler poll {@code network} from now on. Call it once. */
  public void useNetwork(Network network) {
    sched.sleeper.use(network);
  }

  /** Whether an M is waiting for the next timer or the network. */
  public boolean hasSleeper() {
    return sched.sleeper.m() != null;
  }

  long takeGoids(int count) {
    return goids.getAndAdd(count);
  }

  long takeChanIds(int count) {
    return chanIds.getAndAdd(count);
  }

  void christen(int by, G g, long id, @Nullable G parent) {
    g.id = id;
    g.parentId = parent == null ? 0 : parent.id;
    g.serial = serials.next();
    if (syncEvents != null) {
      syncEvents.spawned(parent, g);
    }
    if (sched.events != null) {
      sched.events.created(by, g);
    }
  }

  void tickCoarseClock() {
    int seconds = (int) (host.now() / NANOS_PER_SECOND);
    if (seconds != coarseSeconds) {
      coarseSeconds = seconds;
    }
  }

  /** Sysmon's check that the CPUs allowed to the process are still as many as the Ps. */
  void followCpuCount() {
    if (procsFollowCpus && host.cpus() != procs) {
      stopTheWorld(
          () -> {
            if (procsFollowCpus) {
              setProcs(0);
            }
          });
    }
  }

  void deadlock() {
    exit(FATAL_STATUS, embedder::deadlocked);
  }

  void exhaustThreads(int limit) {
    exit(FATAL_STATUS, () -> embedder.threadsExhausted(limit));
  }

  /** Allocates nothing, since the cause may be that there is no memory. */
  synchronized void crash(@Nullable Actor actor, Throwable cause) {
    if (actor instanceof M m) {
      m.releaseParkLocks();
    }
    if (!ended) {
      crashCause = cause;
      exit(FATAL_STATUS);
    }
  }

  /** The action that changes GOMAXPROCS. Not a lambda, since many programs begin with it. */
  final class Resize implements Runnable {
    private final int count;

    Resize(int count) {
      this.count = count;
    }

    @Override
    public void run() {
      setProcs(count);
    }
  }

  /** The one word that every go statement writes, on a cache line of its own. */
  private static final class Serials extends Padded {
    private static final VarHandle LAST = Handles.field(MethodHandles.lookup(), "last", long.class);

    @SuppressWarnings("UnusedVariable") // Used through the handle.
    long last;

    long next() {
      return (long) LAST.getAndAdd(this, 1L);
    }
  }

  private static final class ByCreation implements Comparator<G> {
    @Override
    public int compare(G a, G b) {
      return Long.compare(a.serial, b.serial);
    }
  }
}
