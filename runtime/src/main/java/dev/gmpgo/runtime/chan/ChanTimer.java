package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.event.ObservedRun;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.timer.Timer;
import org.jspecify.annotations.Nullable;

/**
 * The timer behind a channel, as Go has had it since 1.23. The channel's lock is its guard.
 *
 * <p>No value is ever buffered: a receive finds the deadline past and makes the value then. So
 * nothing stale can follow a stop or a reset, and the timer is in a heap only while a G waits on
 * the channel, which lets an abandoned ticker be collected and keeps it from hiding a deadlock.
 *
 * <p>Before 1.23 a tick waited in the channel's buffer, where it outlived a stop or a reset. A
 * {@link #buffered} timer makes that tick when one of those comes.
 */
public abstract class ChanTimer extends Timer {
  private final Chan chan;

  /** Null unless it is buffered. */
  private @Nullable ObservedRun clock;

  /** The tick that a buffered timer has left unread. */
  private @Nullable Object unread;

  /** Feeds {@code chan}, which must be new and which nothing else may send on or close. */
  protected ChanTimer(Chan chan) {
    super(chan);
    this.chan = chan;
  }

  /** Joins the timer to its channel. Call it once, before either is used. */
  public final void attach() {
    chan.timer = this;
  }

  /** Makes it a timer of the old kind. Call it before it is used. */
  public final void buffered(ObservedRun run) {
    clock = run;
  }

  /** The reference to deliver for a tick that fell due at {@code dueNanos}. */
  protected abstract Object value(long dueNanos);

  @Override
  protected final boolean isWatched() {
    return !chan.receivers.isEmpty();
  }

  @Override
  protected final void fireAndUnlock(M m, long nowNanos) {
    G receiver = chan.receivers.claim();
    if (receiver != null) {
      deliver(m, receiver, nowNanos);
    }
    guard.unlock();
    if (receiver != null) {
      m.ready(receiver);
    }
  }

  /** Under the guard: gives {@code g} a tick if one is due. */
  final boolean tryReceive(M m, G g) {
    if (unread != null) {
      catchUp();
      hand(m, g, unread);
      unread = null;
      return true;
    }
    if (deadlineNanos == NEVER) {
      return false;
    }
    long now = m.now();
    if (now < deadlineNanos) {
      return false;
    }
    leaveHeap();
    deliver(m, g, now);
    return true;
  }

  /** Under the guard. */
  final void receiverArrived(M m) {
    enlist(m);
  }

  /** Under the guard. */
  final void receiverLeft() {
    if (!isWatched()) {
      leaveHeap();
    }
  }

  /** The channel's {@code cap}. */
  final int capacity() {
    return clock == null ? 0 : 1;
  }

  /** The channel's {@code len}. */
  final int length() {
    if (clock == null) {
      return 0;
    }
    guard.lock();
    catchUp();
    int length = unread == null ? 0 : 1;
    guard.unlock();
    return length;
  }

  /** Whether a receive could ever succeed without a reset. */
  final boolean expectsTick() {
    return deadlineNanos != NEVER || unread != null;
  }

  @Override
  protected final void beforeDisarm() {
    catchUp();
  }

  /** Under the guard: fires a buffered timer that is due, unless a heap is to do so. */
  private void catchUp() {
    if (clock == null || isWatched()) {
      return;
    }
    long now = clock.peekNanotime();
    if (deadlineNanos <= now) {
      unread = unread != null ? unread : value(deadlineNanos);
      advance(now);
    }
  }

  private void deliver(M m, G receiver, long nowNanos) {
    hand(m, receiver, value(deadlineNanos));
    advance(nowNanos);
    enlist(m);
  }

  private void hand(M m, G receiver, Object tick) {
    if (m.syncEvents != null) {
      m.syncEvents.acquire(receiver, this, 0);
    }
    receiver.setOutcome(G.DELIVERED, 0, tick);
  }
}
