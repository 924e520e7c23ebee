package dev.gmpgo.stdlib.synctest;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Select;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Faults;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The goroutines of one {@code synctest.Test}, with a clock that moves only when all are durably
 * blocked. Its watcher calls {@link #survey} and {@link #step} in turn.
 */
public final class Bubble implements Goroutine.Group {
  /** Midnight UTC at the start of the year 2000. */
  private static final long EPOCH_NANOS = 946_684_800_000_000_000L;

  /** A ticker that has dropped this many ticks in a row no longer costs a step for each. */
  private static final int MOST_IGNORED_TICKS = 1_000;

  /** The {@link SyncEvents} slot into which blocked members release. */
  private static final long BLOCKED = 0;

  /** What a step found. The ordinals are constants of package internal/synctest. */
  enum State {
    BUSY,
    WOKEN,
    ENDED,
    STUCK,
    LEAKED
  }

  /** Positive, and unique in the run. */
  final long id;

  private final Goroutine watcher;
  private final Goroutine root;
  private final ParkingLot lot;
  private final List<Goroutine> members = new ArrayList<>();
  private final NavigableSet<BubbleTimer> timers =
      new TreeSet<>(
          Comparator.<BubbleTimer>comparingLong(timer -> timer.dueNanos)
              .thenComparingLong(timer -> timer.serial));

  /** Those of its channels that had waiters at the last survey, or have been used since. */
  private final List<BubbleChan> channels = new ArrayList<>();

  private long nowNanos = EPOCH_NANOS;
  private long timersSet;
  private boolean idle;
  private boolean deadlocked;

  /** The goroutine in {@code synctest.Wait}. */
  private @Nullable G waiter;

  /** What it waits on. */
  private @Nullable BubbleChan waitEnds;

  Bubble(long id, Goroutine watcher, Goroutine root, ParkingLot lot) {
    this.id = id;
    this.watcher = watcher;
    this.root = root;
    this.lot = lot;
  }

  @Override
  public synchronized void admit(Goroutine g) {
    g.group = this;
    members.add(g);
  }

  @Override
  public Chan makeChan(M m, long capacity) {
    return new BubbleChan(m, capacity, this);
  }

  @Override
  public synchronized String describe(Goroutine g, String state) {
    String reason = g.waitReason().text();
    String text = state;
    if (g.status() == GStatus.WAITING && isDurablyBlocked(g, channelWaiters(), lot.waiters())) {
      text =
          (g == waiter ? "synctest.Wait" : reason)
              + " (durable)"
              + state.substring(reason.length());
    }
    return text + ", synctest bubble " + id;
  }

  @Override
  public synchronized boolean explainsPanicOf(Goroutine culprit) {
    return deadlocked && culprit == watcher;
  }

  /** Nanoseconds since 1970. */
  public synchronized long wallNanos() {
    return nowNanos;
  }

  /** Returns whether the G must park. No lock is needed: it is woken only once found parked. */
  public synchronized boolean sleep(M m, long nanos) {
    if (nanos <= 0) {
      return false;
    }
    schedule(new BubbleTimer.Waking(this, m.current()), nanos);
    return m.park(WaitReason.SLEEP, null, nanos);
  }

  /** Returns true: the G must park. */
  synchronized boolean awaitOthers(M m) {
    if (waiter != null) {
      throw Faults.panic("wait already in progress");
    }
    waiter = m.current();
    waitEnds = new BubbleChan(m, 1, this);
    return Chan.receive(m, waitEnds);
  }

  synchronized void list(BubbleChan chan) {
    if (!chan.listed) {
      chan.listed = true;
      channels.add(chan);
    }
  }

  synchronized boolean stop(BubbleTimer timer) {
    boolean wasSet = timers.remove(timer);
    return timer.retract() || wasSet;
  }

  synchronized boolean reset(M m, BubbleTimer timer, long delayNanos, long periodNanos) {
    boolean wasPending = stop(timer);
    timer.periodNanos = periodNanos;
    timer.timesIgnored = 0;
    if (delayNanos <= 0) {
      timer.fire(m);
    } else {
      schedule(timer, delayNanos);
    }
    return wasPending;
  }

  private void schedule(BubbleTimer timer, long delayNanos) {
    timer.dueNanos = nowNanos + Math.min(delayNanos, Long.MAX_VALUE - nowNanos);
    timer.serial = ++timersSet;
    timers.add(timer);
  }

  /** Finds whether every member is blocked. The world must be stopped. */
  synchronized void survey(@Nullable SyncEvents<G> events) {
    Set<G> onChannels = channelWaiters();
    for (BubbleChan chan : channels) {
      chan.listed = !chan.parked().isEmpty();
    }
    channels.removeIf(chan -> !chan.listed);
    Map<G, Object> onSync = lot.waiters();
    idle =
        members.stream()
            .allMatch(g -> g.status() == GStatus.DEAD || isDurablyBlocked(g, onChannels, onSync));
    if (idle) {
      if (events != null) {
        members.forEach(member -> events.release(member, this, BLOCKED));
      }
      members.removeIf(member -> member.status() == GStatus.DEAD);
    }
  }

  private Set<G> channelWaiters() {
    Set<G> all = new HashSet<>();
    channels.forEach(chan -> all.addAll(chan.parked()));
    return all;
  }

  /** Whether it waits for what only another member or the clock can bring. */
  private boolean isDurablyBlocked(Goroutine g, Set<G> onChannels, Map<G, Object> onSync) {
    return switch (g.waitReason()) {
      case NONE, MUTEX_LOCK, RWMUTEX_LOCK, RWMUTEX_RLOCK, SEMACQUIRE, IO_WAIT -> false;
      case CHAN_SEND, CHAN_RECEIVE -> onChannels.contains(g);
      case SELECT -> Select.channelsAwaitedBy(g).stream().allMatch(BubbleChan.class::isInstance);
      case WAITGROUP_WAIT ->
          onSync.get(g) instanceof Struct group && BubbleSync.belongsTo(group, this);
      case CHAN_SEND_NIL, CHAN_RECEIVE_NIL, SELECT_NO_CASES, COND_WAIT, COROUTINE, SLEEP -> true;
    };
  }

  /** Wakes whoever is next, if the last survey found all blocked. */
  synchronized State step(M m) {
    if (!idle) {
      return State.BUSY;
    } else if (waiter != null) {
      learn(m, waiter, this, BLOCKED);
      waiter = null;
      requireNonNull(waitEnds).deliver(m, null);
      return State.WOKEN;
    } else if (root.status() == GStatus.DEAD) {
      learn(m, watcher, this, BLOCKED);
      deadlocked = !members.isEmpty();
      return deadlocked ? State.LEAKED : State.ENDED;
    }
    BubbleTimer heeded =
        timers.stream().filter(timer -> !timer.isIgnored()).findFirst().orElse(null);
    if (heeded == null) {
      deadlocked = true;
      return State.STUCK;
    }
    skipIgnoredTicks(heeded.dueNanos);
    fireEarliest(m);
    return State.WOKEN;
  }

  private void skipIgnoredTicks(long untilNanos) {
    while (timers.first().dueNanos < untilNanos
        && timers.first().timesIgnored >= MOST_IGNORED_TICKS) {
      BubbleTimer ticker = requireNonNull(timers.pollFirst());
      long lateNanos = Math.floorMod(ticker.dueNanos - untilNanos, ticker.periodNanos);
      long delayNanos = untilNanos - nowNanos;
      schedule(ticker, delayNanos + Math.min(lateNanos, Long.MAX_VALUE - delayNanos));
    }
  }

  private void fireEarliest(M m) {
    nowNanos = timers.first().dueNanos;
    for (BubbleTimer due :
        timers.stream().takeWhile(timer -> timer.dueNanos == nowNanos).toList()) {
      timers.remove(due);
      due.timesIgnored = due.isIgnored() ? due.timesIgnored + 1 : 0;
      learn(m, watcher, due, BubbleTimer.SLOT);
      due.fire(m);
      if (due.periodNanos > 0) {
        schedule(due, due.periodNanos);
      }
    }
  }

  private static void learn(M m, G g, Object variable, long slot) {
    if (m.syncEvents != null) {
      m.syncEvents.acquire(g, variable, slot);
    }
  }
}
