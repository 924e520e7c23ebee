package dev.gmpgo.runtime.timer;

import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;

/** The timer of {@code time.AfterFunc}, which starts a goroutine. */
public abstract class FuncTimer extends Timer {
  protected FuncTimer() {
    super(new SpinLock());
  }

  /** Makes the goroutine to start. No G is running on {@code m}. */
  protected abstract G newGoroutine(M m);

  @Override
  protected final void fireAndUnlock(M m, long nowNanos) {
    advance(nowNanos);
    enlist(m);
    guard.unlock();
    G g = newGoroutine(m);
    m.register(g);
    if (m.syncEvents != null) {
      m.syncEvents.acquire(g, this, 0);
    }
    m.enqueueNew(g);
  }
}
