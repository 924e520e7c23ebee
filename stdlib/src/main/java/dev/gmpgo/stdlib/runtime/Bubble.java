package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Faults;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The goroutines of one {@code synctest.Test}, with a clock that moves only when all are blocked.
 * The scheduler knows nothing of it: the goroutine that made it watches from outside, and calls
 * {@link #survey} and {@link #step} in turn.
 */
public final class Bubble implements Goroutine.Group {
  /** Midnight UTC at the start of the year 2000. */
  private static final long EPOCH_NANOS = 946_684_800_000_000_000L;

  /** What a step found. The ordinals are constants of package synctest. */
  enum State {
    BUSY,
    WOKEN,
    ENDED,
    STUCK,
    LEAKED
  }

  private final Goroutine root;
  private final List<Goroutine> members = new ArrayList<>();
  private final NavigableSet<BubbleTimer> timers =
      new TreeSet<>(
          Comparator.<BubbleTimer>comparingLong(timer -> timer.dueNanos)
              .thenComparingLong(timer -> timer.serial));

  /** No set, whose elements the explorer would take for reachable when it looks for leaks. */
  private final Map<Object, Boolean> waitGroups = new WeakHashMap<>();

  private long nowNanos;
  private long timersSet;
  private boolean idle;

  /** What the goroutine in {@code synctest.Wait} waits on. */
  private @Nullable Chan waiter;

  Bubble(Goroutine root) {
    this.root = root;
  }

  @Override
  public synchronized void admit(Goroutine g) {
    g.group = this;
    members.add(g);
  }

  public synchronized long nanotime() {
    return nowNanos;
  }

  public long wallNanos() {
    return EPOCH_NANOS + nanotime();
  }

  /** Returns whether the G must park. */
  boolean sleep(M m, long nanos) {
    Chan alarm = newSignal(m);
    reset(m, new BubbleTimer.Sending(this, alarm, null), nanos, 0);
    return Chan.receive(m, alarm);
  }

  /** Returns whether the G must park. */
  boolean awaitOthers(M m) {
    Chan wake = newSignal(m);
    synchronized (this) {
      if (waiter != null) {
        throw Faults.panic("wait already in progress");
      }
      waiter = wake;
    }
    return Chan.receive(m, wake);
  }

  private static Chan newSignal(M m) {
    Chan chan = Chan.make(m, 1);
    chan.inBubble = true;
    return chan;
  }

  /** Notes that a member has added to a {@code sync.WaitGroup}, which makes it the bubble's. */
  public synchronized void claim(Struct waitGroup) {
    waitGroups.put(waitGroup, true);
  }

  synchronized boolean stop(M m, BubbleTimer timer) {
    boolean wasSet = timers.remove(timer);
    return timer.retract(m) || wasSet;
  }

  synchronized boolean reset(M m, BubbleTimer timer, long delayNanos, long periodNanos) {
    boolean wasPending = stop(m, timer);
    timer.periodNanos = periodNanos;
    if (delayNanos <= 0) {
      timer.fire(m);
    } else {
      schedule(timer, delayNanos);
    }
    return wasPending;
  }

  private void schedule(BubbleTimer timer, long delayNanos) {
    timer.dueNanos = nowNanos + Math.min(delayNanos, Long.MAX_VALUE - EPOCH_NANOS - nowNanos);
    timer.serial = ++timersSet;
    timers.add(timer);
  }

  /** Finds whether every member is blocked. The world must be stopped. */
  synchronized void survey(Goroutine watcher, ParkingLot lot, @Nullable SyncEvents<G> events) {
    Map<G, Object> awaited = lot.waiters();
    idle = members.stream().allMatch(member -> awaitsMember(member, awaited));
    if (idle && events != null) {
      members.forEach(member -> events.release(member, this, 0));
      events.acquire(watcher, this, 0);
    }
    if (idle) {
      members.removeIf(member -> member.status() == GStatus.DEAD);
    }
  }

  /** Whether it has ended, or waits for what only another member or the clock can bring. */
  private boolean awaitsMember(Goroutine g, Map<G, Object> awaited) {
    return switch (g.waitReason()) {
      case NONE -> g.status() == GStatus.DEAD;
      case MUTEX_LOCK, RWMUTEX_LOCK, RWMUTEX_RLOCK, SEMACQUIRE, IO_WAIT, SLEEP -> false;
      case CHAN_SEND, CHAN_RECEIVE, SELECT -> !g.awaitsOutsideChan();
      case WAITGROUP_WAIT -> waitGroups.containsKey(awaited.get(g));
      default -> true;
    };
  }

  /** Wakes whoever is next, if the last survey found all blocked. */
  synchronized State step(M m) {
    if (!idle) {
      return State.BUSY;
    } else if (waiter != null) {
      Chan.close(m, waiter);
      waiter = null;
      return State.WOKEN;
    } else if (root.status() == GStatus.DEAD) {
      return members.isEmpty() ? State.ENDED : State.LEAKED;
    } else if (timers.stream().allMatch(BubbleTimer::isIgnored)) {
      return State.STUCK;
    }
    nowNanos = timers.first().dueNanos;
    for (BubbleTimer due :
        timers.stream().takeWhile(timer -> timer.dueNanos == nowNanos).toList()) {
      timers.remove(due);
      due.fire(m);
      if (due.periodNanos > 0) {
        schedule(due, due.periodNanos);
      }
    }
    return State.WOKEN;
  }
}
