package dev.gmpgo.runtime.netpoll;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.Network;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The network poller. The scheduler decides who polls and when, and a subclass asks the host.
 *
 * <p>A descriptor is reported for as long as it is ready, so a poll can be abandoned without losing
 * anything. One thread selects at a time; the others do not wait for their turn.
 */
public abstract class Poller implements Network {
  /** For {@link #select}. */
  protected static final int NO_WAIT = 0;

  private static final long NANOS_PER_MILLI = 1_000_000;

  /** Held for each {@link #select}. */
  protected final ReentrantLock selecting = new ReentrantLock();

  /** Gs that are parked on a descriptor, or have been found and are in no queue yet. */
  private final AtomicInteger waiters = new AtomicInteger();

  /** Any select uses up a {@link #wakeUp}, so this is kept for {@link #block}. */
  private volatile boolean interrupted;

  /** Null unless a debugger has the run. */
  @Nullable PollLog log;

  /**
   * Has each ready {@link PollDesc} collect its Gs; with no list, leaves them for the next poll.
   */
  protected abstract void select(int timeoutMillis, @Nullable List<G> found) throws IOException;

  /** Ends the present {@link #select}, or else the next. From any thread, at any time. */
  protected abstract void wakeUp();

  /** Before any G has waited. */
  public final void keepLog(PollLog kept) {
    log = kept;
  }

  /** For a run that goes back: as if no G had waited. */
  public final void reset() {
    waiters.set(0);
  }

  @Override
  public final boolean hasWaiters() {
    return waiters.get() > 0;
  }

  @Override
  public final void waitersLeft(int count) {
    waiters.addAndGet(-count);
  }

  final void addWaiters(int delta) {
    waiters.addAndGet(delta);
  }

  @Override
  public final void interrupt() {
    interrupted = true;
    wakeUp();
  }

  @Override
  public final void poll(List<G> found) {
    if ((log == null || !log.repeatsPoll(found)) && selecting.tryLock()) {
      selectAndUnlock(NO_WAIT, found);
    }
  }

  @Override
  public final void block(long timeoutNanos, List<G> found) {
    if (log != null && log.repeatsWait(found)) {
      return;
    }
    selecting.lock();
    long millis = Math.min(Math.max(1, timeoutNanos / NANOS_PER_MILLI), Integer.MAX_VALUE);
    selectAndUnlock(timeoutNanos > 0 && !interrupted ? (int) millis : NO_WAIT, found);
    interrupted = false;
  }

  final void selectAndUnlock(int timeoutMillis, @Nullable List<G> found) {
    try {
      select(timeoutMillis, found);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      selecting.unlock();
    }
  }
}
