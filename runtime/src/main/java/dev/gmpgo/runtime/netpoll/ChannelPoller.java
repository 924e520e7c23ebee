package dev.gmpgo.runtime.netpoll;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The poller of NIO's channels, which any host has. */
public final class ChannelPoller extends Poller {
  private final GoRuntime runtime;
  private final Selector selector = Selector.open();

  /**
   * Held to add or remove a key, since a channel cannot be registered while its old one lingers.
   */
  private final Object registering = new Object();

  private ChannelPoller(GoRuntime runtime) throws IOException {
    this.runtime = runtime;
  }

  /** The poller of a run that has no other kind. The first call makes it. */
  public static ChannelPoller of(GoRuntime runtime) throws IOException {
    synchronized (runtime) {
      if (runtime.network() instanceof ChannelPoller poller) {
        return poller;
      }
      ChannelPoller made = new ChannelPoller(runtime);
      runtime.useNetwork(made);
      return made;
    }
  }

  /** A place that watches nothing yet. */
  public Place place() {
    return new Place();
  }

  @Override
  protected void select(int timeoutMillis, @Nullable List<G> found) throws IOException {
    try {
      if (timeoutMillis == NO_WAIT) {
        selector.selectNow(new Collector(found));
      } else {
        selector.select(new Collector(found), timeoutMillis);
      }
    } catch (ClosedSelectorException e) {
      // The run has ended, while another thread was closing a descriptor.
    }
  }

  @Override
  protected void wakeUp() {
    selector.wakeup();
  }

  @Override
  public void close() {
    try {
      selector.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The places that share one key: a descriptor's, and those of its duplicates. */
  private static final class Watchers {
    final List<Place> places = new CopyOnWriteArrayList<>();

    synchronized void update(SelectionKey key) {
      int all = 0;
      for (Place place : places) {
        all |= place.wanted;
      }
      try {
        key.interestOps(all & key.channel().validOps());
      } catch (CancelledKeyException e) {
        // The JDK itself closes a channel that fails to connect, and its G has been told.
      }
    }
  }

  /** One descriptor's place. */
  public final class Place extends PollDesc {
    private volatile @Nullable SelectionKey key;
    private volatile int wanted;

    /** Guarded by {@link #registering}. */
    private boolean left;

    private Place() {
      super(ChannelPoller.this);
    }

    /** Before a wait. The channel is in non-blocking mode, and is always the same one. */
    public void watch(SelectableChannel channel) {
      if (key != null) {
        return;
      }
      synchronized (registering) {
        try {
          if (key == null && !left) {
            SelectionKey shared = channel.keyFor(selector);
            shared = shared != null ? shared : channel.register(selector, 0, new Watchers());
            watchersOf(shared).places.add(this);
            key = shared;
            register(0, wanted);
          }
        } catch (ClosedChannelException | ClosedSelectorException e) {
          // By one who wakes the waiters, or by the end of the run.
        }
      }
    }

    @Override
    protected void register(int before, int now) {
      wanted = now;
      SelectionKey watched = key;
      if (watched != null) {
        watchersOf(watched).update(watched);
      }
      if ((now & ~before) != 0 && runtime.hasSleeper()) {
        interrupt(); // A select in progress does not see a new interest.
      }
    }

    /**
     * Waits until the selector has let go of the channel. Only then can the JDK close the
     * descriptor, and a program may count on a port being free as soon as Close returns.
     */
    @Override
    public void release() {
      synchronized (registering) {
        SelectionKey watched = left ? null : key;
        left = true;
        if (watched == null
            || !watchersOf(watched).places.remove(this)
            || !watchersOf(watched).places.isEmpty()) {
          return;
        }
        watched.cancel();
        while (watched.channel().keyFor(selector) != null && selector.isOpen()) {
          if (selecting.tryLock()) {
            selectAndUnlock(NO_WAIT, null);
          } else {
            selector.wakeup();
            LockSupport.parkNanos(1);
          }
        }
      }
    }
  }

  private static Watchers watchersOf(SelectionKey key) {
    return (Watchers) key.attachment();
  }

  private record Collector(@Nullable List<G> found) implements Consumer<SelectionKey> {
    @Override
    public void accept(SelectionKey key) {
      try {
        if (found != null) {
          for (Place place : watchersOf(key).places) {
            place.collect(key.readyOps(), found);
          }
        }
      } catch (CancelledKeyException e) {
        // Closed meanwhile, by one who has woken the waiters.
      }
    }
  }
}
