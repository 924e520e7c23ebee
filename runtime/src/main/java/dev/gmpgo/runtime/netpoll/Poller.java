package dev.gmpgo.runtime.netpoll;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.Network;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The network poller, on NIO's selector. The scheduler decides who polls and when.
 *
 * <p>The selector reports a channel for as long as it is ready, so a poll can be abandoned without
 * losing anything. One thread selects at a time; the others do not wait for their turn.
 */
public final class Poller implements Network {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final GoRuntime runtime;
  private final Selector selector = Selector.open();
  private final ReentrantLock selecting = new ReentrantLock();

  /** Gs that are parked on a descriptor, or have been found and are in no queue yet. */
  private final AtomicInteger waiters = new AtomicInteger();

  /** Any select clears the selector's own wake-up, so this one is kept for {@link #block}. */
  private volatile boolean interrupted;

  private Poller(GoRuntime runtime) throws IOException {
    this.runtime = runtime;
  }

  /** The poller of a run. The first call makes it, so that other programs never load NIO. */
  public static Poller of(GoRuntime runtime) throws IOException {
    synchronized (runtime) {
      if (runtime.network() instanceof Poller poller) {
        return poller;
      }
      Poller made = new Poller(runtime);
      runtime.useNetwork(made);
      return made;
    }
  }

  /** Makes {@code channel} non-blocking and registers it. The end of the run closes it. */
  public PollDesc open(SelectableChannel channel) throws IOException {
    channel.configureBlocking(false);
    SelectionKey key = channel.register(selector, 0);
    PollDesc desc = new PollDesc(this, key);
    key.attach(desc);
    return desc;
  }

  @Override
  public boolean hasWaiters() {
    return waiters.get() > 0;
  }

  @Override
  public void waitersLeft(int count) {
    waiters.addAndGet(-count);
  }

  void addWaiters(int delta) {
    waiters.addAndGet(delta);
  }

  /** A select in progress does not see a new interest. */
  void interestAdded() {
    if (runtime.hasSleeper()) {
      interrupt();
    }
  }

  @Override
  public void interrupt() {
    interrupted = true;
    selector.wakeup();
  }

  @Override
  public void poll(List<G> found) {
    if (selecting.tryLock()) {
      selectAndUnlock(new Collector(found), -1);
    }
  }

  @Override
  public void block(long timeoutNanos, List<G> found) {
    selecting.lock();
    boolean waits = timeoutNanos > 0 && !interrupted;
    selectAndUnlock(new Collector(found), waits ? Math.max(1, timeoutNanos / NANOS_PER_MILLI) : -1);
    interrupted = false;
  }

  /**
   * Waits until the selector has let go of a closed channel. Only then does the JDK close the
   * descriptor, and a program may count on a port being free as soon as Close returns.
   */
  void awaitDeregistration(SelectableChannel channel) {
    while (channel.isRegistered() && selector.isOpen()) {
      if (selecting.tryLock()) {
        selectAndUnlock(new Collector(null), -1);
      } else {
        selector.wakeup();
        LockSupport.parkNanos(1);
      }
    }
  }

  @Override
  public void close() {
    try (Selector closing = selector) {
      for (SelectionKey key : closing.keys()) {
        key.channel().close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A negative timeout does not wait. */
  private void selectAndUnlock(Collector collector, long timeoutMillis) {
    try {
      if (timeoutMillis < 0) {
        selector.selectNow(collector);
      } else {
        selector.select(collector, timeoutMillis);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      selecting.unlock();
    }
  }

  /** Gathers the Gs of ready descriptors; with no list, leaves them for the next poll. */
  private record Collector(@Nullable List<G> found) implements Consumer<SelectionKey> {
    @Override
    public void accept(SelectionKey key) {
      if (found != null && key.attachment() instanceof PollDesc desc) {
        desc.collect(found);
      }
    }
  }
}
