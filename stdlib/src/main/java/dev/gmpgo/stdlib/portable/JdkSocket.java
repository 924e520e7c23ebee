package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EAFNOSUPPORT;
import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.ECONNRESET;
import static dev.gmpgo.stdlib.world.Fault.EDESTADDRREQ;
import static dev.gmpgo.stdlib.world.Fault.EINPROGRESS;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EISCONN;
import static dev.gmpgo.stdlib.world.Fault.EMFILE;
import static dev.gmpgo.stdlib.world.Fault.EMSGSIZE;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.ENOTCONN;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPIPE;
import static dev.gmpgo.stdlib.world.Fault.EPROTONOSUPPORT;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AlreadyConnectedException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.NotYetConnectedException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * A socket. NIO has one class of channel for a listener and another for a connection, so a stream
 * gets its channel only when it is bound or connected.
 */
public final class JdkSocket extends Pollable {
  private static final int SOCK_STREAM = 1;
  private static final int SOCK_DGRAM = 2;
  private static final int SO_TYPE = 0x103;
  private static final int SO_ERROR = 0x104;
  private static final int IPPROTO_TCP = 6;
  private static final int IPPROTO_UDP = 17;

  /** The system cuts this down to the most that it allows. */
  private static final int BACKLOG = 65_535;

  private static final int LONGEST_DATAGRAM = 65_507;

  /** More than any datagram, and as much of a stream as is worth copying for one call. */
  private static final int MOST_BYTES = 128 * 1024;

  /** More than a system buffers for a socket. A peer that goes on sending is not waited for. */
  private static final int MOST_UNREAD_BYTES = 32 << 20;

  private final FileTree files;
  private final int family;
  private final int type;
  private final SocketSettings settings = new SocketSettings();
  private volatile @Nullable SelectableChannel channel;

  /** A Unix socket's name and its peer's, as the program spelt them. */
  private byte @Nullable [] ownName;

  private byte @Nullable [] peerName;

  private boolean listens;

  /** The system reports a reset once, and then the end. The JDK repeats it. */
  private boolean wasReset;

  /** Whether a read that finds nothing is at the end, since reading has been shut down. */
  private boolean endsWhenEmpty;

  /** Whether the last read found nothing, so that somebody may be waiting for more. */
  private boolean isAwaited;

  /** What had arrived when reading was shut down, and the JDK would drop. */
  private @Nullable ByteBuffer unread;

  /**
   * @param from empty for a stream
   */
  public record Received(int count, byte[] from, boolean isCutShort) {}

  private interface Operation<T> {
    T run() throws IOException, Failure;
  }

  private JdkSocket(FileTree files, int family, int typeAndFlags) {
    super(O_RDWR | (typeAndFlags & O_NONBLOCK));
    this.files = files;
    this.family = family;
    type = typeAndFlags & 0xf;
  }

  /** As socket(2). */
  public static JdkSocket open(FileTree files, int family, int typeAndFlags, int protocol)
      throws Failure {
    JdkSocket socket = new JdkSocket(files, family, typeAndFlags);
    boolean isInet = family == SocketAddresses.AF_INET || family == SocketAddresses.AF_INET6;
    boolean isStream = socket.type == SOCK_STREAM;
    EOPNOTSUPP.when(!isInet && !(family == SocketAddresses.AF_UNIX && isStream));
    EOPNOTSUPP.when(!isStream && socket.type != SOCK_DGRAM);
    EPROTONOSUPPORT.when(protocol != 0 && protocol != (isStream ? IPPROTO_TCP : IPPROTO_UDP));
    try {
      if (isStream) {
        SocketChannel.open(socket.protocols()).close(); // The host may lack the family.
      } else {
        socket.adopt(DatagramChannel.open(socket.protocols()));
      }
      return socket;
    } catch (IOException e) {
      throw Causes.of(e, EMFILE).failure();
    } catch (UnsupportedOperationException e) {
      throw EAFNOSUPPORT.failure();
    }
  }

  private ProtocolFamily protocols() {
    return switch (family) {
      case SocketAddresses.AF_UNIX -> StandardProtocolFamily.UNIX;
      case SocketAddresses.AF_INET -> StandardProtocolFamily.INET;
      default -> StandardProtocolFamily.INET6;
    };
  }

  private <C extends SelectableChannel & NetworkChannel> C adopt(C made) throws IOException {
    channel = made;
    made.configureBlocking(false);
    settings.applyAll(made);
    return made;
  }

  @Override
  public @Nullable SelectableChannel channel() {
    return channel;
  }

  /** No operation waits, so all can take turns. */
  private synchronized <T> T attempt(Fault usual, Operation<T> operation) throws Failure {
    try {
      return operation.run();
    } catch (ClosedChannelException e) {
      throw EPIPE.failure(); // The JDK's word for a write after a shutdown.
    } catch (IOException e) {
      throw Causes.of(e, usual).failure();
    } catch (NotYetConnectedException e) {
      throw (type == SOCK_DGRAM ? EDESTADDRREQ : ENOTCONN).failure();
    } catch (AlreadyConnectedException e) {
      throw EISCONN.failure();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw EINVAL.failure();
    }
  }

  private SocketChannel stream() throws Failure {
    if (channel instanceof SocketChannel stream) {
      return stream;
    }
    throw ENOTCONN.failure();
  }

  /** A stream is taken to be a listener, until it connects. */
  public void bind(byte[] raw) throws Failure {
    attempt(
        EIO,
        () -> {
          SocketAddress address = SocketAddresses.toJava(files, family, raw);
          // The JDK would take IPv4 as well.
          EOPNOTSUPP.when(
              settings.isV6Only()
                  && address instanceof InetSocketAddress inet
                  && inet.getAddress().isAnyLocalAddress());
          if (channel instanceof DatagramChannel packets) {
            return packets.bind(address);
          }
          EINVAL.when(channel != null);
          ServerSocketChannel listener = adopt(ServerSocketChannel.open(protocols()));
          try {
            listener.bind(address, BACKLOG);
          } catch (IOException e) {
            channel = null;
            listener.close();
            throw e;
          }
          ownName = family == SocketAddresses.AF_UNIX ? raw : null;
          return listener;
        });
  }

  public synchronized void listen() throws Failure {
    EOPNOTSUPP.when(type != SOCK_STREAM);
    if (channel == null) {
      bind(SocketAddresses.toLinux(family, null));
    }
    EINVAL.when(!(channel instanceof ServerSocketChannel));
    listens = true;
  }

  /** Fails with EINPROGRESS, and is then called again until it has another answer. */
  public void connect(byte[] raw) throws Failure {
    boolean isMade =
        attempt(
            ECONNREFUSED,
            () -> {
              SocketAddress address = SocketAddresses.toJava(files, family, raw);
              // The JDK would look up the host's own name. Linux takes this to mean loopback.
              if (address instanceof InetSocketAddress inet
                  && inet.getAddress().isAnyLocalAddress()) {
                String loopback = inet.getAddress() instanceof Inet4Address ? "127.0.0.1" : "::1";
                address = new InetSocketAddress(loopback, inet.getPort());
              } else if (address instanceof UnixDomainSocketAddress unix) {
                ENOENT.when(Files.notExists(unix.getPath()));
                peerName = raw;
              }
              if (channel instanceof DatagramChannel packets) {
                return packets.connect(address).isConnected();
              } else if (channel instanceof SocketChannel stream) {
                EISCONN.when(stream.isConnected());
                return stream.finishConnect();
              }
              return becomeConnection().connect(address);
            });
    EINPROGRESS.when(!isMade);
  }

  private SocketChannel becomeConnection() throws IOException, Failure {
    EINVAL.when(listens);
    SocketAddress own = null;
    if (channel instanceof ServerSocketChannel listener) {
      own = listener.getLocalAddress();
      listener.close();
      if (own instanceof UnixDomainSocketAddress unix) {
        Files.delete(unix.getPath());
      }
    }
    SocketChannel stream = adopt(SocketChannel.open(protocols()));
    return own == null ? stream : stream.bind(own);
  }

  public JdkSocket accept(int flags) throws Failure {
    return attempt(
        EMFILE,
        () -> {
          if (!listens || !(channel instanceof ServerSocketChannel listener)) {
            throw EINVAL.failure();
          }
          SocketChannel accepted = listener.accept();
          if (accepted == null) {
            throw EAGAIN.failure();
          }
          JdkSocket socket = new JdkSocket(files, family, type | flags);
          settings.applyAll(socket.adopt(accepted));
          socket.ownName = ownName;
          return socket;
        });
  }

  public void shutDown(boolean reading, boolean writing) throws Failure {
    EOPNOTSUPP.when(type != SOCK_STREAM || listens);
    attempt(
        ENOTCONN,
        () -> {
          SocketChannel stream = stream();
          ENOTCONN.when(!stream.isConnected());
          endsWhenEmpty |= reading;
          // Linux goes on delivering what a TCP peer sends, and the JDK would not. But nothing
          // short of a real shutdown wakes a reader.
          boolean dropsMore = writing || isAwaited || family == SocketAddresses.AF_UNIX;
          if (reading && dropsMore && unread == null) {
            ByteArrayOutputStream arrived = new ByteArrayOutputStream();
            ByteBuffer part = ByteBuffer.allocate(MOST_BYTES);
            while (arrived.size() < MOST_UNREAD_BYTES && stream.read(part.clear()) > 0) {
              arrived.write(part.array(), 0, part.position());
            }
            unread = ByteBuffer.wrap(arrived.toByteArray());
            stream.shutdownInput();
          }
          return writing ? stream.shutdownOutput() : stream;
        });
  }

  /** As getsockname(2) or getpeername(2). */
  public byte[] name(boolean ofPeer) throws Failure {
    return attempt(
        EIO,
        () -> {
          byte[] spelt = ofPeer ? peerName : ownName;
          if (spelt != null) {
            return spelt;
          }
          SocketAddress address = null;
          if (ofPeer) {
            address =
                channel instanceof DatagramChannel packets
                    ? packets.getRemoteAddress()
                    : stream().isConnected() ? stream().getRemoteAddress() : null;
            ENOTCONN.when(address == null);
          } else if (channel instanceof NetworkChannel bound) {
            address = bound.getLocalAddress();
          }
          return SocketAddresses.toLinux(family, address);
        });
  }

  public void setOption(int level, int number, byte[] value) throws Failure {
    int name = level << 8 | number;
    EINVAL.when(value.length < (name == SocketSettings.LINGER ? 8 : 4));
    ByteBuffer fields = SocketAddresses.littleEndian(value);
    int first = fields.getInt();
    int given = name != SocketSettings.LINGER ? first : first == 0 ? -1 : fields.getInt();
    attempt(
        EINVAL,
        () -> {
          settings.set((NetworkChannel) channel, name, given);
          return this;
        });
  }

  public byte[] option(int level, int number) throws Failure {
    int name = level << 8 | number;
    int value =
        switch (name) {
          case SO_TYPE -> type;
          case SO_ERROR -> outcomeOfConnecting();
          default -> attempt(EINVAL, () -> settings.get((NetworkChannel) channel, name));
        };
    return name == SocketSettings.LINGER
        ? SocketAddresses.littleEndian(new byte[8])
            .putInt(value < 0 ? 0 : 1)
            .putInt(Math.max(value, 0))
            .array()
        : SocketAddresses.littleEndian(new byte[4]).putInt(value).array();
  }

  private int outcomeOfConnecting() {
    try {
      return channel instanceof SocketChannel stream && stream.isConnectionPending()
          ? attempt(ECONNREFUSED, stream::finishConnect) ? 0 : EINPROGRESS.number
          : 0;
    } catch (Failure failure) {
      return failure.errno;
    }
  }

  public Received receive(ByteBuffer into) throws Failure {
    if (!(channel instanceof DatagramChannel packets)) {
      return new Received(readStream(part(into)), new byte[0], false);
    }
    return attempt(
        EIO,
        () -> {
          // One byte more shows whether there was too much.
          ByteBuffer whole = ByteBuffer.allocate(Math.min(into.remaining(), MOST_BYTES) + 1);
          SocketAddress sender = packets.receive(whole);
          EAGAIN.when(sender == null);
          int count = Math.min(whole.position(), into.remaining());
          into.put(into.position(), whole.array(), 0, count);
          return new Received(
              count, SocketAddresses.toLinux(family, sender), count < whole.position());
        });
  }

  private synchronized int readStream(ByteBuffer into) throws Failure {
    if (unread != null && unread.hasRemaining()) {
      int count = Math.min(into.remaining(), unread.remaining());
      unread.get(into.array(), into.arrayOffset(), count);
      return count;
    } else if (wasReset) {
      return 0;
    }
    try {
      int count = attempt(ECONNRESET, () -> stream().read(into));
      isAwaited = count == 0 && into.hasRemaining() && !endsWhenEmpty;
      EAGAIN.when(isAwaited);
      return Math.max(count, 0);
    } catch (Failure failure) {
      wasReset = failure.errno == ECONNRESET.number;
      throw failure;
    }
  }

  /**
   * @param to empty for the peer
   */
  public int send(ByteBuffer bytes, byte[] to) throws Failure {
    int count =
        attempt(
            type == SOCK_STREAM ? EPIPE : bytes.remaining() > LONGEST_DATAGRAM ? EMSGSIZE : EIO,
            () -> {
              if (!(channel instanceof DatagramChannel packets)) {
                return stream().write(part(bytes));
              }
              // The JDK would send nothing, and not say so.
              EOPNOTSUPP.when(!bytes.hasRemaining() && packets.isConnected());
              return to.length == 0
                  ? packets.write(part(bytes))
                  : packets.send(part(bytes), SocketAddresses.toJava(files, family, to));
            });
    EAGAIN.when(count == 0 && bytes.hasRemaining());
    return count;
  }

  private static ByteBuffer part(ByteBuffer bytes) {
    return bytes.slice(bytes.position(), Math.min(bytes.remaining(), MOST_BYTES));
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    return receive(into).count;
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    return send(bytes, new byte[0]);
  }

  @Override
  public Facts facts() {
    return Facts.madeUp(Facts.SOCKET | 0777, 0, 0, 0);
  }
}
