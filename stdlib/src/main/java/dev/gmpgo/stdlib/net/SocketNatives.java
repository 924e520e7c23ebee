package dev.gmpgo.stdlib.net;

import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.netpoll.Poller;
import dev.gmpgo.stdlib.os.Errno;
import dev.gmpgo.stdlib.os.Permit;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.IOException;
import java.net.PortUnreachableException;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.NotYetConnectedException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.WritableByteChannel;
import jdk.net.ExtendedSocketOptions;
import org.jspecify.annotations.Nullable;

/** The sockets of package net, whose natives.go has the same constants. */
@Untouched
@Does(Effect.REACHES_OUTSIDE)
public final class SocketNatives {
  private static final int STREAM = 0;
  private static final int LISTENING = 1;

  private static final int ONLY_IPV4 = 1;
  private static final int UNIX = 2;

  private static final int NO_DELAY = 0;
  private static final int KEEP_ALIVE = 1;
  private static final int KEEP_ALIVE_SECONDS = 2;
  private static final int RESET_ON_CLOSE = 3;
  private static final int READ_BUFFER = 4;

  /** The system cuts this down to the most that it allows. */
  private static final int BACKLOG = 65_535;

  /** The JDK copies all that it is offered to a buffer that each thread keeps, taken or not. */
  private static final int MOST_BYTES_AT_ONCE = 128 * 1024;

  private static final long AGAIN = -Errno.EAGAIN;

  /** A handle. Null stands for that of a zero value, on which everything fails. */
  private record Socket(SelectableChannel channel, PollDesc poll) {}

  private interface Operation {
    long on(SelectableChannel channel) throws IOException;
  }

  private SocketNatives() {}

  public static @Nullable Object sysOpen(Context context, int kind, int family) {
    if (Permit.network(context, kind == LISTENING ? "listen on a socket" : "open a socket") < 0
        || (family == UNIX && !context.machine.config().reaches(Resource.FILES))) {
      context.setWord(1, -Errno.EACCES);
      return null;
    }
    try {
      return register(context, open(kind, family));
    } catch (IOException e) {
      context.setWord(1, -Errno.of(e));
      return null;
    }
  }

  private static SelectableChannel open(int kind, int family) throws IOException {
    if (family != UNIX && family != ONLY_IPV4) {
      return switch (kind) {
        case STREAM -> SocketChannel.open();
        case LISTENING -> ServerSocketChannel.open();
        default -> broadcasting(DatagramChannel.open());
      };
    }
    ProtocolFamily only =
        family == UNIX ? StandardProtocolFamily.UNIX : StandardProtocolFamily.INET;
    return switch (kind) {
      case STREAM -> SocketChannel.open(only);
      case LISTENING -> ServerSocketChannel.open(only);
      default -> broadcasting(DatagramChannel.open(only));
    };
  }

  /** Go allows this on every UDP socket, and the JDK on none. */
  private static DatagramChannel broadcasting(DatagramChannel channel) throws IOException {
    return channel.setOption(StandardSocketOptions.SO_BROADCAST, true);
  }

  /** Gives zero as the second result. */
  private static Socket register(Context context, SelectableChannel channel) throws IOException {
    try {
      context.setWord(1, 0);
      return new Socket(channel, Poller.of(context.machine.runtime()).open(channel));
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  public static long sysBind(
      Context context,
      @Nullable Object handle,
      @Reads @Nullable Slice ip,
      int port,
      @Nullable Str name) {
    return attempt(
        context,
        handle,
        channel -> {
          SocketAddress address = Endpoints.toJava(context, ip, port, name);
          if (channel instanceof ServerSocketChannel listener) {
            listener.bind(address, BACKLOG);
          } else {
            ((NetworkChannel) channel).bind(address);
          }
          return 0;
        });
  }

  public static long sysConnect(
      Context context,
      @Nullable Object handle,
      @Reads @Nullable Slice ip,
      int port,
      @Nullable Str name) {
    return attempt(
        context,
        handle,
        channel -> {
          SocketAddress address = Endpoints.toJava(context, ip, port, name);
          if (channel instanceof SocketChannel stream) {
            boolean made =
                stream.isConnectionPending() ? stream.finishConnect() : stream.connect(address);
            return made ? 0 : AGAIN;
          }
          ((DatagramChannel) channel).connect(address);
          return 0;
        });
  }

  public static @Nullable Object sysAccept(Context context, @Nullable Object handle) {
    long result = obstacle(context, handle, false);
    try {
      if (result == 0 && handle instanceof Socket socket) {
        SocketChannel accepted = ((ServerSocketChannel) socket.channel).accept();
        if (accepted != null) {
          return register(context, accepted);
        }
        result = AGAIN;
      }
    } catch (IOException e) {
      result = failure(context, handle, e);
    }
    context.setWord(1, result);
    return null;
  }

  public static long sysRead(
      Context context, @Nullable Object handle, @Writes(Extent.FILLED) @Nullable Slice into) {
    long obstacle = obstacle(context, handle, false);
    if (obstacle != 0 || Slice.len(into) == 0 || !(handle instanceof Socket socket)) {
      return obstacle;
    }
    try {
      int count = ((SocketChannel) socket.channel).read(wrap(into));
      return count == 0 ? AGAIN : Math.max(count, 0);
    } catch (IOException e) {
      return failure(context, handle, e);
    }
  }

  public static long sysWrite(
      Context context, @Nullable Object handle, @Reads @Nullable Slice bytes) {
    long obstacle = obstacle(context, handle, true);
    if (obstacle != 0 || !(handle instanceof Socket socket)) {
      return obstacle;
    }
    try {
      return progress(((WritableByteChannel) socket.channel).write(wrap(bytes)), bytes);
    } catch (IOException | NotYetConnectedException e) {
      return failure(context, handle, e);
    }
  }

  public static long sysReceive(
      Context context, @Nullable Object handle, @Writes(Extent.FILLED) @Nullable Slice into) {
    long obstacle = obstacle(context, handle, false);
    context.setRef(1, null);
    context.setRef(3, null);
    if (obstacle != 0) {
      return obstacle;
    }
    return attempt(
        context,
        handle,
        channel -> {
          ByteBuffer buffer = wrap(into);
          int start = buffer.position();
          SocketAddress sender = ((DatagramChannel) channel).receive(buffer);
          context.setRef(1, Endpoints.toGo(context, sender, 2));
          return sender == null ? AGAIN : buffer.position() - start;
        });
  }

  public static long sysSend(
      Context context,
      @Nullable Object handle,
      @Reads @Nullable Slice bytes,
      @Reads @Nullable Slice ip,
      int port,
      @Nullable Str name) {
    long obstacle = obstacle(context, handle, true);
    if (obstacle != 0) {
      return obstacle;
    }
    return attempt(
        context,
        handle,
        channel -> {
          SocketAddress target = Endpoints.toJava(context, ip, port, name);
          return progress(((DatagramChannel) channel).send(wrap(bytes), target), bytes);
        });
  }

  public static @Nullable Slice sysAddress(Context context, Object handle, boolean remote) {
    SelectableChannel channel = ((Socket) handle).channel;
    SocketAddress address;
    try {
      if (!remote) {
        address = ((NetworkChannel) channel).getLocalAddress();
      } else if (channel instanceof SocketChannel stream) {
        address = stream.getRemoteAddress();
      } else {
        address = ((DatagramChannel) channel).getRemoteAddress();
      }
    } catch (IOException closedMeanwhile) {
      address = null;
    }
    return Endpoints.toGo(context, address, 1);
  }

  public static long sysSetOption(Context context, @Nullable Object handle, int option, int value) {
    return attempt(
        context,
        handle,
        selectable -> {
          NetworkChannel channel = (NetworkChannel) selectable;
          switch (option) {
            case NO_DELAY -> channel.setOption(StandardSocketOptions.TCP_NODELAY, value != 0);
            case KEEP_ALIVE -> channel.setOption(StandardSocketOptions.SO_KEEPALIVE, value != 0);
            case KEEP_ALIVE_SECONDS ->
                channel
                    .setOption(ExtendedSocketOptions.TCP_KEEPIDLE, value)
                    .setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, value);
            case RESET_ON_CLOSE -> channel.setOption(StandardSocketOptions.SO_LINGER, value - 1);
            case READ_BUFFER -> channel.setOption(StandardSocketOptions.SO_RCVBUF, value);
            default -> channel.setOption(StandardSocketOptions.SO_SNDBUF, value);
          }
          return 0;
        });
  }

  public static long sysShutdown(Context context, @Nullable Object handle, boolean write) {
    return attempt(
        context,
        handle,
        channel -> {
          if (write) {
            ((SocketChannel) channel).shutdownOutput();
          } else {
            ((SocketChannel) channel).shutdownInput();
          }
          return 0;
        });
  }

  public static long sysClose(Context context, @Nullable Object handle) {
    if (!(handle instanceof Socket socket)) {
      return -Errno.EINVAL;
    }
    try {
      return socket.poll.close(context.m) ? 0 : -Errno.CLOSED;
    } catch (IOException e) {
      return -Errno.of(e);
    }
  }

  public static long sysSetDeadline(
      Context context, @Nullable Object handle, boolean write, long nanos) {
    if (!(handle instanceof Socket socket) || isClosed(context, handle)) {
      return -Errno.CLOSED;
    }
    long now = nanos == Long.MAX_VALUE ? 0 : context.machine.runtime().peekNanotime();
    boolean never = nanos >= Long.MAX_VALUE - now;
    socket.poll.setDeadline(context.m, write, never ? PollDesc.NO_DEADLINE : now + nanos);
    return 0;
  }

  @Parks
  public static boolean sysAwait(Context context, Object handle, int operation) {
    return ((Socket) handle).poll.await(context.m, operation);
  }

  /** Zero if a read or a write may be tried. */
  private static long obstacle(Context context, @Nullable Object handle, boolean write) {
    if (!(handle instanceof Socket socket)) {
      return -Errno.EINVAL;
    }
    return switch (socket.poll.check(context.m, write)) {
      case PollDesc.OPEN -> 0;
      case PollDesc.TIMED_OUT -> -Errno.EXPIRED;
      default -> -Errno.CLOSED;
    };
  }

  private static boolean isClosed(Context context, @Nullable Object handle) {
    return obstacle(context, handle, false) == -Errno.CLOSED;
  }

  private static long attempt(Context context, @Nullable Object handle, Operation operation) {
    try {
      return handle instanceof Socket socket ? operation.on(socket.channel) : -Errno.EINVAL;
    } catch (IOException | IllegalArgumentException | UnsupportedOperationException e) {
      return failure(context, handle, e);
    }
  }

  private static long failure(Context context, @Nullable Object handle, Exception cause) {
    if (isClosed(context, handle)) {
      return -Errno.CLOSED;
    }
    if (cause instanceof ClosedChannelException) { // The JDK's word for a write after CloseWrite.
      return -Errno.EPIPE;
    }
    if (cause instanceof NotYetConnectedException) { // Go has no stream that is not connected.
      return -Errno.EDESTADDRREQ;
    }
    if (cause instanceof PortUnreachableException) {
      return -Errno.ECONNREFUSED;
    }
    return cause instanceof IOException io ? -Errno.of(io) : -Errno.EINVAL;
  }

  private static long progress(int count, @Nullable Slice offered) {
    return count == 0 && Slice.len(offered) > 0 ? AGAIN : count;
  }

  private static ByteBuffer wrap(@Nullable Slice bytes) {
    return bytes == null
        ? ByteBuffer.allocate(0)
        : ByteBuffer.wrap(bytes.bytes(), bytes.offset, Math.min(bytes.length, MOST_BYTES_AT_ONCE));
  }
}
