package dev.gmpgo.runtime.sync;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.RuntimeFault;
import org.jspecify.annotations.Nullable;

/**
 * Two Gs of which one runs at a time, for {@code iter.Pull}. Control passes straight from one to
 * the other, on the same M and past every queue.
 */
public final class Coroutine extends SpinLock {
  /** The G that waits for its turn; null once the coroutine has ended. */
  private @Nullable G suspended;

  /** How its maker was locked to a thread. Both Gs share that lock, and must leave it so. */
  private final long threadLock;

  /** Makes {@code g} a goroutine that waits for the first {@link #transfer}. */
  public Coroutine(M m, G g) {
    suspended = g;
    threadLock = m.threadLock.state();
    m.spawnSuspended(g, this);
  }

  /** Changes places with the suspended G. Returns true: the running G must park. */
  public boolean transfer(M m) {
    resumeOther(m);
    suspended = m.current();
    return m.park(WaitReason.COROUTINE, this, this);
  }

  /** Resumes the suspended G for good. The running G must end without parking. */
  public void finish(M m) {
    resumeOther(m);
    suspended = null;
    unlock();
  }

  /** Leaves the lock held. */
  private void resumeOther(M m) {
    if (m.threadLock.state() != threadLock) {
      throw new RuntimeFault(
          RuntimeFault.Kind.FATAL,
          "coro: OS thread locking must match locking at coroutine creation");
    }
    lock();
    G other = suspended;
    if (other == null) {
      unlock();
      throw new RuntimeFault(RuntimeFault.Kind.FATAL, "coroswitch on exited coro");
    }
    if (m.syncEvents != null) {
      m.syncEvents.release(m.current(), this, 0);
      m.syncEvents.acquire(other, this, 0);
    }
    m.switchTo(other);
  }
}
