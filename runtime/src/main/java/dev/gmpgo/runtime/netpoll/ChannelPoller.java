package dev.gmpgo.runtime.netpoll;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The poller of NIO's channels, which any host has. */
public final class ChannelPoller extends Poller {
  private final GoRuntime runtime;
  private final Selector selector = Selector.open();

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

  /**
   * Makes {@code channel} non-blocking and registers it. It is closed with its place, or the run.
   */
  public PollDesc open(SelectableChannel channel) throws IOException {
    channel.configureBlocking(false);
    SelectionKey key = channel.register(selector, 0);
    PollDesc desc = new Place(key);
    key.attach(desc);
    return desc;
  }

  @Override
  protected void select(int timeoutMillis, @Nullable List<G> found) throws IOException {
    if (timeoutMillis == NO_WAIT) {
      selector.selectNow(new Collector(found));
    } else {
      selector.select(new Collector(found), timeoutMillis);
    }
  }

  @Override
  protected void wakeUp() {
    selector.wakeup();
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

  private final class Place extends PollDesc {
    private final SelectionKey key;

    Place(SelectionKey key) {
      super(ChannelPoller.this);
      this.key = key;
    }

    @Override
    protected void register(int before, int wanted) {
      try {
        key.interestOps(wanted);
      } catch (CancelledKeyException e) {
        // The JDK itself closes a channel that fails to connect, and its G has been told.
      }
      if ((wanted & ~before) != 0 && runtime.hasSleeper()) {
        interrupt(); // A select in progress does not see a new interest.
      }
    }

    /**
     * Waits until the selector has let go of the closed channel. Only then does the JDK close the
     * descriptor, and a program may count on a port being free as soon as Close returns.
     */
    @Override
    protected void release() throws IOException {
      key.channel().close();
      while (key.channel().isRegistered() && selector.isOpen()) {
        if (selecting.tryLock()) {
          selectAndUnlock(NO_WAIT, null);
        } else {
          selector.wakeup();
          LockSupport.parkNanos(1);
        }
      }
    }
  }

  private record Collector(@Nullable List<G> found) implements Consumer<SelectionKey> {
    @Override
    public void accept(SelectionKey key) {
      try {
        if (found != null && key.attachment() instanceof PollDesc desc) {
          desc.collect(key.readyOps(), found);
        }
      } catch (CancelledKeyException e) {
        // Closed meanwhile, by one who has woken the waiters.
      }
    }
  }
}
