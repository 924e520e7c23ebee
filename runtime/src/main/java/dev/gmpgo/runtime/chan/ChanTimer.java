package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.timer.Timer;

/**
 * The timer behind a channel, as Go has had it since 1.23. The channel's lock is its guard.
 *
 * <p>No value is ever buffered: a receive finds the deadline past and makes the value then. So
 * nothing stale can follow a stop or a reset, and the timer is in a heap only while a G waits on
 * the channel, which lets an abandoned ticker be collected and keeps it from hiding a deadlock.
 */
public abstract class ChanTimer extends Timer {
  private final Chan chan;

  /** Feeds {@code chan}, which must be new and which nothing else may send on or close. */
  protected ChanTimer(Chan chan) {
    super(chan);
    this.chan = chan;
  }

  /** Joins the timer to its channel. Call it once, before either is used. */
  public final void attach() {
    chan.timer = this;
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

  private void deliver(M m, G receiver, long nowNanos) {
    if (m.syncEvents != null) {
      m.syncEvents.acquire(receiver, this, 0);
    }
    receiver.setOutcome(G.DELIVERED, 0, value(deadlineNanos));
    advance(nowNanos);
    enlist(m);
  }
}
