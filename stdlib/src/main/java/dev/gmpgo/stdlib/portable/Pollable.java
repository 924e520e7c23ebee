package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EIO;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pipe or a socket: one of NIO's channels, which is always in non-blocking mode underneath. */
public abstract class Pollable extends Opened {
  /** For threads that wait to read, and to write. Guarded by itself. */
  private final Map<Boolean, Selector> selectors = new HashMap<>();

  private boolean closed;

  Pollable(int flags) {
    super(flags);
  }

  /** Null for a socket that has had no use yet. */
  public abstract @Nullable SelectableChannel channel();

  /** What to wait for, as one of the constants of {@link SelectionKey}. */
  public int operation(boolean write) {
    SelectableChannel channel = channel();
    if (channel instanceof SocketChannel stream && stream.isConnectionPending() && write) {
      return SelectionKey.OP_CONNECT;
    }
    return write
        ? SelectionKey.OP_WRITE
        : channel instanceof ServerSocketChannel ? SelectionKey.OP_ACCEPT : SelectionKey.OP_READ;
  }

  /** Keeps the thread for that long at most. Returns whether the operation is worth another try. */
  public boolean glance(boolean write, long millis) throws Failure {
    SelectableChannel channel = channel();
    try {
      Selector selector;
      synchronized (selectors) {
        if (closed || channel == null || (channel.validOps() & operation(write)) == 0) {
          return true;
        } else if (!selectors.containsKey(write)) {
          selectors.put(write, Selector.open());
        }
        selector = Objects.requireNonNull(selectors.get(write));
        channel.register(selector, operation(write));
      }
      return selector.select(key -> {}, millis) > 0;
    } catch (ClosedChannelException | ClosedSelectorException | CancelledKeyException e) {
      return true;
    } catch (IOException e) {
      throw Causes.of(e, EIO).failure();
    }
  }

  @Override
  protected void close() throws IOException {
    synchronized (selectors) {
      closed = true;
      for (Selector selector : selectors.values()) {
        selector.close();
      }
    }
    SelectableChannel channel = channel();
    if (channel != null) {
      channel.close();
    }
  }
}
