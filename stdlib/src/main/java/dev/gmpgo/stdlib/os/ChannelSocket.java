package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.netpoll.ChannelPoller;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.PortUnreachableException;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.NotYetConnectedException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.WritableByteChannel;
import jdk.net.ExtendedSocketOptions;
import org.jspecify.annotations.Nullable;

/**
 * A socket on one of NIO's channels, for hosts where system calls cannot be made. It answers those
 * that the built-in package net makes, and is always in non-blocking mode.
 */
final class ChannelSocket extends Descriptor {
  private static final int SOCK_DGRAM = 2;
  private static final int SHUT_WR = 1;

  // An option's level, shifted by 8, and its name.
  private static final int REUSE_ADDRESS = 0x102;
  private static final int BROADCAST = 0x106;
  private static final int SEND_BUFFER = 0x107;
  private static final int RECEIVE_BUFFER = 0x108;
  private static final int KEEP_ALIVE = 0x109;
  private static final int LINGER = 0x10d;
  private static final int NO_DELAY = 0x601;
  private static final int KEEP_IDLE = 0x604;
  private static final int KEEP_INTERVAL = 0x605;

  /** The system cuts this down to the most that it allows. */
  private static final int BACKLOG = 65_535;

  /** The JDK copies all that it is offered to a buffer that each thread keeps, taken or not. */
  private static final int MOST_BYTES_AT_ONCE = 128 * 1024;

  /** More than a system buffers for a socket. A peer that goes on sending is not waited for. */
  private static final int MOST_UNREAD_BYTES = 32 << 20;

  private final SelectableChannel channel;

  /** The system reports a reset once, and then the end. The JDK repeats it. */
  private volatile boolean wasReset;

  /** What had arrived when reading was shut down, and the JDK would drop. Guarded by this. */
  private @Nullable ByteBuffer unread;

  private interface Operation {
    long run() throws IOException, Refusal;
  }

  private ChannelSocket(SelectableChannel channel) {
    super(NOT_ON_HOST);
    this.channel = channel;
  }

  /** socket(2). */
  static long open(Context context, long domain, long type) {
    ProtocolFamily family =
        domain == Linux.AF_UNIX
            ? StandardProtocolFamily.UNIX
            : domain == ChannelAddresses.AF_INET
                ? StandardProtocolFamily.INET
                : StandardProtocolFamily.INET6;
    try {
      if ((type & SocketCalls.SOCK_LISTENER) != 0) {
        return adopt(context, ServerSocketChannel.open(family));
      }
      boolean isPacket = (type & 0xf) == SOCK_DGRAM;
      return adopt(context, isPacket ? DatagramChannel.open(family) : SocketChannel.open(family));
    } catch (IOException e) {
      return -Errno.of(e);
    } catch (UnsupportedOperationException e) {
      return -Errno.EAFNOSUPPORT;
    }
  }

  private static long adopt(Context context, SelectableChannel channel) throws IOException {
    ChannelSocket socket = new ChannelSocket(channel);
    try {
      socket.poll = ChannelPoller.of(context.machine.runtime()).open(channel);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
    return Descriptors.of(context).add(socket);
  }

  /** What to wait for in the poller. */
  int operation(boolean write) {
    if (channel instanceof SocketChannel stream && stream.isConnectionPending()) {
      return SelectionKey.OP_CONNECT;
    }
    int reading = channel.validOps() & (SelectionKey.OP_READ | SelectionKey.OP_ACCEPT);
    return write ? SelectionKey.OP_WRITE : reading;
  }

  long make(SystemCall call, Arguments arguments) {
    return attempt(
        () ->
            switch (call) {
              case BIND -> bind(addressIn(arguments));
              case LISTEN -> 0; // A listening channel began to when it was bound.
              case CONNECT -> connect(addressIn(arguments));
              case ACCEPT4 -> accept(arguments);
              case SHUTDOWN -> shutDown(arguments.word(1) == SHUT_WR);
              case GETSOCKNAME -> report(arguments, ((NetworkChannel) channel).getLocalAddress());
              case GETPEERNAME -> report(arguments, peer());
              case SETSOCKOPT -> setOption(arguments);
              default -> -Errno.ENOSYS;
            });
  }

  private static SocketAddress addressIn(Arguments arguments) throws IOException, Refusal {
    return ChannelAddresses.toJava(arguments.context, arguments.load(1, arguments.word(2)));
  }

  private static long report(Arguments arguments, @Nullable SocketAddress address) throws Refusal {
    byte[] raw = ChannelAddresses.toLinux(address);
    arguments.store(1, raw);
    arguments.store(2, new byte[] {(byte) raw.length, 0, 0, 0});
    return 0;
  }

  private long bind(SocketAddress address) throws IOException {
    if (channel instanceof ServerSocketChannel listener) {
      listener.bind(address, BACKLOG);
    } else {
      ((NetworkChannel) channel).bind(address);
    }
    return 0;
  }

  private long connect(SocketAddress address) throws IOException {
    if (channel instanceof SocketChannel stream) {
      boolean made =
          stream.isConnectionPending() ? stream.finishConnect() : stream.connect(address);
      return made ? 0 : -Errno.EINPROGRESS;
    }
    ((DatagramChannel) channel).connect(address);
    return 0;
  }

  private long accept(Arguments arguments) throws IOException, Refusal {
    SocketChannel accepted = ((ServerSocketChannel) channel).accept();
    if (accepted == null) {
      return -Errno.EAGAIN;
    }
    report(arguments, accepted.getRemoteAddress());
    return adopt(arguments.context, accepted);
  }

  private long shutDown(boolean write) throws IOException {
    if (write) {
      ((SocketChannel) channel).shutdownOutput();
    } else {
      shutDownInput((SocketChannel) channel);
    }
    return 0;
  }

  private synchronized void shutDownInput(SocketChannel stream) throws IOException {
    if (unread == null) {
      ByteArrayOutputStream arrived = new ByteArrayOutputStream();
      ByteBuffer part = ByteBuffer.allocate(MOST_BYTES_AT_ONCE);
      while (arrived.size() < MOST_UNREAD_BYTES && stream.read(part.clear()) > 0) {
        arrived.write(part.array(), 0, part.position());
      }
      unread = ByteBuffer.wrap(arrived.toByteArray());
    }
    stream.shutdownInput();
  }

  private synchronized int readKeptOrNew(ByteBuffer into) throws IOException {
    if (unread == null || !unread.hasRemaining() || !channel.isOpen()) {
      return ((SocketChannel) channel).read(into);
    }
    int count = Math.min(into.remaining(), unread.remaining());
    into.put(unread.slice(unread.position(), count));
    unread.position(unread.position() + count);
    return count;
  }

  private @Nullable SocketAddress peer() throws IOException {
    return channel instanceof SocketChannel stream
        ? stream.getRemoteAddress()
        : ((DatagramChannel) channel).getRemoteAddress();
  }

  private long setOption(Arguments arguments) throws IOException, Refusal {
    NetworkChannel socket = (NetworkChannel) channel;
    ByteBuffer values = ByteBuffer.wrap(arguments.load(3, arguments.word(4)));
    int value = values.order(ByteOrder.LITTLE_ENDIAN).getInt();
    switch ((int) (arguments.word(1) << 8 | arguments.word(2))) {
      case REUSE_ADDRESS -> socket.setOption(StandardSocketOptions.SO_REUSEADDR, value != 0);
      case BROADCAST -> socket.setOption(StandardSocketOptions.SO_BROADCAST, value != 0);
      case SEND_BUFFER -> socket.setOption(StandardSocketOptions.SO_SNDBUF, value);
      case RECEIVE_BUFFER -> socket.setOption(StandardSocketOptions.SO_RCVBUF, value);
      case KEEP_ALIVE -> socket.setOption(StandardSocketOptions.SO_KEEPALIVE, value != 0);
      case LINGER ->
          socket.setOption(StandardSocketOptions.SO_LINGER, value == 0 ? -1 : values.getInt());
      case NO_DELAY -> socket.setOption(StandardSocketOptions.TCP_NODELAY, value != 0);
      case KEEP_IDLE -> socket.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, value);
      case KEEP_INTERVAL -> socket.setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, value);
      default -> throw new Refusal(-Errno.ENOPROTOOPT);
    }
    return 0;
  }

  long receive(Message message) {
    if (!(channel instanceof DatagramChannel packets)) {
      return readStream(message.data);
    }
    return attempt(
        () -> {
          ByteBuffer buffer = wrap(message.data);
          int start = buffer.position();
          SocketAddress sender = packets.receive(buffer);
          message.setAddress(ChannelAddresses.toLinux(sender));
          return sender == null ? -Errno.EAGAIN : buffer.position() - start;
        });
  }

  private long readStream(@Nullable Slice into) {
    long result =
        attempt(
            () -> {
              int count = readKeptOrNew(wrap(into));
              return count == 0 ? -Errno.EAGAIN : Math.max(count, 0);
            });
    boolean isRepeated = result == -Errno.ECONNRESET && wasReset;
    if (result == -Errno.ECONNRESET) {
      wasReset = true;
    }
    return isRepeated ? 0 : result;
  }

  long send(Context context, Message message) {
    return attempt(
        () -> {
          ByteBuffer bytes = wrap(message.data);
          if (!bytes.hasRemaining()
              && channel instanceof DatagramChannel packets
              && packets.isConnected()) {
            return -Errno.EOPNOTSUPP; // The JDK would send nothing, and not say so.
          }
          int count =
              message.address == null
                  ? ((WritableByteChannel) channel).write(bytes)
                  : ((DatagramChannel) channel)
                      .send(
                          bytes, ChannelAddresses.toJava(context, Message.copyOf(message.address)));
          return count == 0 && bytes.hasRemaining() ? -Errno.EAGAIN : count;
        });
  }

  private long attempt(Operation operation) {
    try {
      return operation.run();
    } catch (Refusal refusal) {
      return refusal.result;
    } catch (ClosedChannelException e) { // Also the JDK's word for a write after a shutdown.
      return channel.isOpen() ? -Errno.EPIPE : -Errno.CLOSED;
    } catch (NotYetConnectedException e) {
      return -Errno.EDESTADDRREQ;
    } catch (PortUnreachableException e) {
      return -Errno.ECONNREFUSED;
    } catch (IOException e) {
      return -Errno.of(e);
    } catch (IllegalArgumentException
        | IllegalStateException
        | UnsupportedOperationException
        | ClassCastException e) { // A call that does not suit this kind of socket.
      return -Errno.EINVAL;
    }
  }

  private static ByteBuffer wrap(@Nullable Slice bytes) {
    return bytes == null
        ? ByteBuffer.allocate(0)
        : ByteBuffer.wrap(bytes.bytes(), bytes.offset, Math.min(bytes.length, MOST_BYTES_AT_ONCE));
  }

  @Override
  boolean neverWaits() {
    return true;
  }

  /** Its data goes through {@link MessageNatives}. */
  @Override
  long read(M m, Slice into) {
    return -Errno.ENOSYS;
  }

  @Override
  long write(M m, Slice bytes) {
    return -Errno.ENOSYS;
  }

  @Override
  Descriptor duplicate() throws Refusal {
    throw new Refusal(-Errno.ENOSYS);
  }

  @Override
  long dispose() {
    try {
      channel.close();
      return 0;
    } catch (IOException e) {
      return -Errno.of(e);
    }
  }
}
