package dev.gmpgo.runtime.netpoll;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.WaitQueue;
import dev.gmpgo.runtime.timer.Timer;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor's place in the {@link Poller}: the Gs that wait to read or write it, and its
 * deadlines.
 *
 * <p>Use it so: {@link #check}; try the operation; if it would block, {@link #await} and start
 * again. A wake-up promises nothing, and wakes every G that waits in that direction.
 *
 * <p>An interest stays registered after its G is woken, since that G usually waits again before the
 * next event. It is dropped when an event finds nobody waiting.
 */
public abstract class PollDesc extends SpinLock {
  /** From {@link #check}: go ahead. */
  public static final int OPEN = 0;

  /** From {@link #check}: the descriptor has been closed. */
  public static final int CLOSED = 1;

  /** From {@link #check}: the deadline has passed. */
  public static final int TIMED_OUT = 2;

  /** For {@link #setDeadline}. */
  public static final long NO_DEADLINE = Timer.NEVER;

  private static final int READ_OPS = SelectionKey.OP_READ | SelectionKey.OP_ACCEPT;

  private final Poller poller;
  // Replaced only by a debugger.
  private Direction reading = new Direction(this, READ_OPS);
  private Direction writing = new Direction(this, ~READ_OPS);
  private volatile boolean closed;
  private int interests;

  protected PollDesc(Poller poller) {
    this.poller = poller;
  }

  /** Under the lock: from now on only these operations are to be reported. */
  protected abstract void register(int before, int wanted);

  /** Once nobody waits, or ever will. */
  protected abstract void release() throws IOException;

  /** Whether a write (or connect), or else a read (or accept), may be tried. */
  public int check(M m, boolean write) {
    if (closed) {
      return CLOSED;
    }
    long limit = (write ? writing : reading).limitNanos;
    return limit != NO_DEADLINE && limit <= m.now() ? TIMED_OUT : OPEN;
  }

  /**
   * Waits for the descriptor to be ready, closed or out of time. Returns whether the G must park.
   *
   * @param asked one of the {@code OP_} constants of {@link SelectionKey}
   */
  public boolean await(M m, int asked) {
    PollLog log = logOfChange();
    int operation = log == null ? asked : log.operation(asked);
    boolean write = (operation & READ_OPS) == 0;
    Direction direction = write ? writing : reading;
    lock();
    if (check(m, write) != OPEN) {
      unlock();
      return false;
    }
    int wanted = (interests & ~direction.operations) | operation;
    if (wanted != interests) {
      setInterests(wanted);
    }
    poller.addWaiters(1);
    direction.waiters.addLast(m.current());
    direction.rearm(m);
    return m.park(WaitReason.IO_WAIT, this, this);
  }

  /** Sets a deadline on the clock of {@link GoRuntime#nanotime}, for waiting Gs too. */
  public void setDeadline(M m, boolean write, long deadlineNanos) {
    logOfChange();
    Direction direction = write ? writing : reading;
    lock();
    direction.limitNanos = deadlineNanos;
    direction.rearm(m);
    unlock();
  }

  /**
   * Leaves the poller and wakes whoever waits. Not from a blocking call. False if closed before.
   */
  public boolean close(M m) throws IOException {
    PollLog log = logOfChange();
    List<G> woken = new ArrayList<>();
    lock();
    boolean wasOpen = !closed;
    closed = true;
    reading.dismiss(woken);
    writing.dismiss(woken);
    setInterests(0);
    unlock();
    ready(m, woken);
    if (log == null || !log.isRepeat()) {
      release();
    }
    return wasOpen;
  }

  /** For the poller, which has found the descriptor ready for these operations. */
  public void collect(int operations, List<G> found) {
    if (poller.log != null) {
      poller.log.found(this, operations);
    }
    collectAgain(operations, found);
  }

  /** Likewise, for its log. */
  public void collectAgain(int operations, List<G> found) {
    lock();
    try {
      int ready = operations & interests;
      int unwanted = reading.collect(ready, found) | writing.collect(ready, found);
      if ((interests & unwanted) != 0) {
        setInterests(interests & ~unwanted);
      }
    } finally {
      unlock();
    }
  }

  /** For a run that goes back: as it was when it was made. The host is not told. */
  public void reset() {
    reading = new Direction(this, READ_OPS);
    writing = new Direction(this, ~READ_OPS);
    closed = false;
    interests = 0;
  }

  private @Nullable PollLog logOfChange() {
    PollLog log = poller.log;
    if (log != null) {
      log.changing(this);
    }
    return log;
  }

  private void setInterests(int wanted) {
    if (poller.log == null || !poller.log.isRepeat()) {
      register(interests, wanted);
    }
    interests = wanted;
  }

  private void ready(M m, List<G> woken) {
    poller.addWaiters(-woken.size());
    for (G g : woken) {
      m.ready(g);
    }
  }

  /** The readers or the writers. It is its own deadline's timer, in a heap only while any wait. */
  private static final class Direction extends Timer {
    final WaitQueue waiters = new WaitQueue();
    final PollDesc desc;
    final int operations;
    volatile long limitNanos = NO_DEADLINE;

    Direction(PollDesc desc, int operations) {
      super(desc);
      this.desc = desc;
      this.operations = operations;
    }

    @Override
    protected boolean isWatched() {
      return !waiters.isEmpty();
    }

    @Override
    protected void fireAndUnlock(M m, long nowNanos) {
      List<G> woken = new ArrayList<>();
      dismiss(woken);
      guard.unlock();
      desc.ready(m, woken);
    }

    void rearm(M m) {
      leaveHeap();
      deadlineNanos = Math.max(limitNanos, 1);
      enlist(m);
    }

    /** Returns this direction's operations if they are ready and nobody cares. */
    int collect(int ready, List<G> found) {
      if ((ready & operations) == 0) {
        return 0;
      }
      // A connect is ready only once: left registered, it would make the selector spin.
      int unwanted = waiters.isEmpty() ? operations : ready & SelectionKey.OP_CONNECT;
      dismiss(found);
      return unwanted;
    }

    void dismiss(List<G> woken) {
      for (G g = waiters.claim(); g != null; g = waiters.claim()) {
        woken.add(g);
      }
      leaveHeap();
    }
  }
}
