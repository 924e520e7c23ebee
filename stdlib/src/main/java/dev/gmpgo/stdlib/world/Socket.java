package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPROTONOSUPPORT;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** What all sockets have in common. An address is a struct sockaddr. */
public abstract class Socket extends OpenFile {
  static final int AF_UNIX = 1;
  static final int AF_INET = 2;
  static final int AF_INET6 = 10;
  static final int SOCK_STREAM = 1;
  static final int SOCK_DGRAM = 2;

  private static final int TYPE_MASK = 0xf;
  private static final int IPPROTO_TCP = 6;
  private static final int IPPROTO_UDP = 17;
  private static final int IPPROTO_MPTCP = 262;
  private static final int SO_TYPE = 1 << 16 | 3;
  private static final int SO_ERROR = 1 << 16 | 4;
  private static final int SO_ACCEPTCONN = 1 << 16 | 30;
  private static final int SO_DOMAIN = 1 << 16 | 39;

  final int family;
  final int type;
  final SocketOptions options = new SocketOptions();

  /** What the next call is to be told, once. */
  @Nullable Fault error;

  boolean isReadShut;
  boolean isWriteShut;
  boolean isClosed;

  private @Nullable Node node;

  Socket(World world, int family, int type) throws Failure {
    super(world, O_RDWR);
    this.family = family;
    this.type = type;
  }

  /** As socket(2). */
  public static Socket open(World world, int family, int typeAndFlags, int protocol)
      throws Failure {
    int type = typeAndFlags & TYPE_MASK;
    boolean isInet = family == AF_INET || family == AF_INET6;
    // As on a kernel that lacks it. Package net then asks for plain TCP.
    EPROTONOSUPPORT.when(protocol == IPPROTO_MPTCP);
    Socket socket;
    if (isInet && type == SOCK_STREAM && (protocol == 0 || protocol == IPPROTO_TCP)) {
      socket = new TcpSocket(world, family);
    } else if (isInet && type == SOCK_DGRAM && (protocol == 0 || protocol == IPPROTO_UDP)) {
      socket = new UdpSocket(world, family);
    } else if (family == AF_UNIX && type == SOCK_STREAM && protocol == 0) {
      socket = new UnixStream(world);
    } else if (family == AF_UNIX && type == SOCK_DGRAM && protocol == 0) {
      socket = new UnixDatagrams(world);
    } else {
      throw Failure.unmodelled("open a socket of family " + family + " and type " + type);
    }
    socket.setFlags(typeAndFlags);
    return socket;
  }

  /** Joins two new sockets of one kind, as socketpair(2) does. */
  public void pairWith(Socket other) throws Failure {
    throw EOPNOTSUPP.failure();
  }

  public abstract void bind(byte[] address) throws Failure;

  public abstract void connect(byte[] address) throws Failure;

  public abstract byte[] name(boolean ofPeer) throws Failure;

  /** The peer's name, even if the connection has since been reset. */
  public byte[] nameOfCaller() throws Failure {
    return name(true);
  }

  public abstract int send(Transfer transfer) throws Failure;

  public abstract int receive(Transfer transfer) throws Failure;

  public abstract void shutDown(boolean reading, boolean writing) throws Failure;

  public void listen(int backlog) throws Failure {
    throw EOPNOTSUPP.failure();
  }

  public Socket accept() throws Failure {
    throw EOPNOTSUPP.failure();
  }

  boolean isListening() {
    return false;
  }

  /** Whether a send may take only a part. */
  public final boolean carriesStream() {
    return type == SOCK_STREAM;
  }

  @Override
  public final int read(ByteBuffer into) throws Failure {
    return into.hasRemaining() ? receive(new Transfer(into, 0)) : 0;
  }

  @Override
  public final int write(ByteBuffer bytes) throws Failure {
    return send(new Transfer(bytes, 0));
  }

  public final void setOption(int level, int name, byte[] value) throws Failure {
    options.set(this, level << 16 | name, ByteBuffer.wrap(value).order(ByteOrder.LITTLE_ENDIAN));
  }

  public final byte[] option(int level, int name) throws Failure {
    int[] numbers =
        switch (level << 16 | name) {
          case SO_TYPE -> new int[] {type};
          case SO_DOMAIN -> new int[] {family};
          case SO_ACCEPTCONN -> new int[] {isListening() ? 1 : 0};
          case SO_ERROR -> new int[] {takeError()};
          default -> options.read(this, level << 16 | name);
        };
    ByteBuffer value =
        ByteBuffer.allocate(numbers.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    value.asIntBuffer().put(numbers);
    return value.array();
  }

  private int takeError() {
    int number = error == null ? 0 : error.number;
    error = null;
    return number;
  }

  final void reportError() throws Failure {
    if (error != null) {
      throw new Failure(takeError());
    }
  }

  @Override
  public final Node node() throws Failure {
    if (node == null) {
      node = new Node(world.newStatus(0, Status.SOCKET | 0777), null, Disk.Mount.WRITABLE);
    }
    return node;
  }

  @Override
  public Object subject() {
    return family == AF_UNIX ? world.files : type == SOCK_STREAM ? world.tcp : world.udp;
  }
}
