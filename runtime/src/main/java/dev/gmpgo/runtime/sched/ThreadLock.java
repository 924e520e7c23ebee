package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events.Cause;
import dev.gmpgo.runtime.event.Events.Rest;

/**
 * The tie between one M and a G that may run on no other, as by {@code runtime.LockOSThread}. It
 * belongs to the M's own thread. The G itself is {@link M#lockedG}, which every switch reads.
 */
public final class ThreadLock {
  private final M m;
  private final Sched sched;
  private int depth;

  /** The runtime's own lock of goroutine 1, which no {@link #unlock} undoes. */
  private boolean holdsMain;

  ThreadLock(M m, Sched sched) {
    this.m = m;
    this.sched = sched;
  }

  public void lock() {
    depth++;
    tie(m.current());
  }

  public void unlock() {
    if (depth > 0) {
      depth--;
      untieIfUnlocked();
    }
  }

  /** Ends the lock with which goroutine 1 starts. Any that it has taken itself remain. */
  public void releaseMain() {
    holdsMain = false;
    untieIfUnlocked();
  }

  /** Equal for two Gs only if they are locked alike to one thread. Zero if the running G is not. */
  public long state() {
    return m.lockedG == null
        ? 0
        : (long) m.id() << Integer.SIZE | (long) depth << 1 | (holdsMain ? 1 : 0);
  }

  void holdMain(G main) {
    holdsMain = true;
    tie(main);
  }

  /** Passes the lock, if there is one, to a coroutine. */
  void passTo(G g) {
    if (m.lockedG != null) {
      m.lockedG.lockedM = null;
      tie(g);
    }
  }

  /** Has the M rest until another finds its G runnable. */
  void awaitG() {
    m.state = M.LOCKED;
    if (m.events != null) {
      m.events.threadParked(m.id(), Rest.LOCKED);
    }
  }

  /** Gives the P to the M that the G just found is locked to, and has this one go idle. */
  void startLockedM(M owner) {
    P released = m.releaseP();
    if (m.events != null) {
      m.events.handedOff(m.id(), released.shownId, owner.id(), Cause.LOCKED_GOROUTINE);
      m.events.threadWoken(m.id(), owner.id(), released.shownId, Cause.LOCKED_GOROUTINE);
    }
    owner.source = m.source;
    // Idle first, so that the owner finds this M if it hands the P straight back.
    sched.lock();
    sched.stopmAndUnlock(m);
    owner.nextp = released;
    m.host.wake(owner);
  }

  private void tie(G g) {
    m.lockedG = g;
    g.lockedM = m;
  }

  private void untieIfUnlocked() {
    if (depth == 0 && !holdsMain) {
      m.lockedG = null;
      m.current().lockedM = null;
    }
  }
}
