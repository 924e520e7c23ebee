package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.ECONNRESET;
import static dev.gmpgo.stdlib.world.Fault.EINPROGRESS;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EISCONN;
import static dev.gmpgo.stdlib.world.Fault.ENOTCONN;
import static dev.gmpgo.stdlib.world.Fault.EPIPE;

/** A TCP socket. A FIN or a reset arrives at once, behind the data, as on loopback. */
final class TcpSocket extends StreamSocket {
  // What Linux lets the two buffers grow to on loopback, and what other settings leave them at.
  private static final int ROOMY_SEND_BYTES = 2560 << 10;
  private static final int TIGHT_BYTES = 64 << 10;

  private final Ports.Binding binding;

  /** Zero until so much is unread that it matters. */
  private int sendBytes;

  private boolean hasHeardFin;

  /** Whether the connection has been reset, or shut from both ends. */
  private boolean isOver;

  /** Whether connect has said EINPROGRESS, and has yet to say how that went. */
  private boolean isConnecting;

  TcpSocket(World world, int family) throws Failure {
    super(world, family);
    binding = world.tcp.new Binding(this);
  }

  @Override
  public void bind(byte[] address) throws Failure {
    binding.bind(address);
  }

  @Override
  public void listen(int backlog) throws Failure {
    EINVAL.when(peer != null || isConnecting);
    binding.requireFree(binding.local);
    binding.take(binding.local);
    beginListening(backlog);
  }

  @Override
  public void connect(byte[] address) throws Failure {
    if (!isConnecting) {
      EISCONN.when(peer != null || isListening());
      call(binding.destination(address));
      isConnecting = !blocks();
      EINPROGRESS.when(isConnecting);
    }
    isConnecting = false;
    if (peer == null || isOver) {
      reportError();
      throw Failure.unmodelled("connect a socket again after a failure");
    }
  }

  private void call(Inet to) throws Failure {
    Inet from = binding.source(to);
    if (!(binding.receiver(from, to) instanceof TcpSocket listener)) {
      error = ECONNREFUSED;
      return;
    }
    TcpSocket accepted = new TcpSocket(world, listener.family);
    accepted.options.inherit(listener.options);
    accepted.binding.take(to);
    accepted.binding.remote = from;
    binding.local = from;
    binding.remote = to;
    connectTo(accepted);
    listener.admit(accepted);
  }

  @Override
  public byte[] name(boolean ofPeer) throws Failure {
    ENOTCONN.when(ofPeer && isOver);
    return binding.name(ofPeer);
  }

  @Override
  public byte[] nameOfCaller() throws Failure {
    return binding.name(true);
  }

  @Override
  public int send(Transfer transfer) throws Failure {
    reportError();
    if (isWriteShut || !(peer instanceof TcpSocket to)) {
      throw EPIPE.failure();
    }
    int count = transfer.data.remaining();
    if (sendBytes == 0 && (long) to.incoming.size() + count > 2 * TIGHT_BYTES) {
      sendBytes = world.surroundings.choose(2) == 0 ? ROOMY_SEND_BYTES : TIGHT_BYTES;
    }
    if (count > 0 && (to.isClosed || (to.isReadShut && to.isWriteShut))) {
      // The write succeeds, and its answer is a reset.
      to.hearReset();
      hearReset();
      return Math.min(count, capacity(to));
    }
    return deliver(transfer.data, to);
  }

  @Override
  int capacity(StreamSocket to) {
    return options.get(SocketOptions.SEND_BUFFER, Math.max(sendBytes, TIGHT_BYTES))
        + to.options.get(SocketOptions.RECEIVE_BUFFER, TIGHT_BYTES);
  }

  @Override
  public int receive(Transfer transfer) throws Failure {
    ENOTCONN.when(isListening());
    if (!incoming.isEmpty()) {
      return take(transfer, arrived(Math.min(incoming.size(), transfer.data.remaining())));
    } else if (!hasHeardFin) {
      reportError();
      ENOTCONN.when(peer == null);
      EAGAIN.when(!isReadShut);
    }
    return 0;
  }

  /** TCP may cut a stream anywhere. These are the cuts most likely to matter. */
  private int arrived(int most) {
    return switch (most < 2 ? 0 : world.surroundings.choose(Math.min(most, 4))) {
      case 0 -> most;
      case 1 -> 1;
      case 2 -> most - 1;
      default -> most / 2;
    };
  }

  @Override
  public void shutDown(boolean reading, boolean writing) throws Failure {
    if (isListening()) {
      if (reading) {
        stopListening();
      }
      return;
    }
    ENOTCONN.when(peer == null || isOver);
    isConnecting = false;
    isReadShut |= reading;
    if (writing) {
      sendFin();
    }
    wake();
  }

  private void sendFin() {
    if (!isWriteShut && peer instanceof TcpSocket to) {
      isWriteShut = true;
      to.hasHeardFin = true;
      to.isReadShut = true;
      isOver = hasHeardFin;
      to.isOver = hasHeardFin;
      to.wake();
    }
  }

  private void hearReset() {
    if (!isOver) {
      error = hasHeardFin ? EPIPE : ECONNRESET;
      isOver = true;
      isReadShut = true;
      isWriteShut = true;
      wake();
    }
  }

  @Override
  void abort() {
    end(true);
  }

  /** Data that will now never be read makes it a reset. */
  @Override
  void close() {
    stopListening();
    end(!incoming.isEmpty() || options.resetsOnClose());
  }

  private void end(boolean resets) {
    isClosed = true;
    binding.release();
    incoming.drop(incoming.size());
    if (resets && peer instanceof TcpSocket to) {
      to.hearReset();
    } else {
      sendFin();
    }
  }
}
