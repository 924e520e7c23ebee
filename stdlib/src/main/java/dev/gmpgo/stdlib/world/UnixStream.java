package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.ECONNRESET;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EISCONN;
import static dev.gmpgo.stdlib.world.Fault.ENOTCONN;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPIPE;

/** A Unix stream socket. As on Linux, a read takes all that is there. */
final class UnixStream extends StreamSocket {
  private String name = "";

  UnixStream(World world) throws Failure {
    super(world, AF_UNIX);
  }

  @Override
  public void pairWith(Socket other) {
    connectTo((UnixStream) other);
  }

  @Override
  public void bind(byte[] address) throws Failure {
    name = world.unix.bind(this, name, address);
  }

  @Override
  public void listen(int backlog) throws Failure {
    EINVAL.when(name.isEmpty() || peer != null);
    beginListening(backlog);
  }

  @Override
  public void connect(byte[] address) throws Failure {
    UnixStream listener = (UnixStream) world.unix.find(this, address);
    ECONNREFUSED.when(!listener.isListening());
    EISCONN.when(peer != null);
    EINVAL.when(isListening());
    UnixStream accepted = new UnixStream(world);
    accepted.name = listener.name;
    connectTo(accepted);
    listener.admit(accepted);
  }

  @Override
  public byte[] name(boolean ofPeer) throws Failure {
    if (!((ofPeer ? peer : this) instanceof UnixStream named)) {
      throw ENOTCONN.failure();
    }
    return UnixNames.asSockaddr(named.name);
  }

  @Override
  public int send(Transfer transfer) throws Failure {
    (peer == null ? EOPNOTSUPP : EISCONN).when(transfer.address.length > 0);
    if (peer == null) {
      throw ENOTCONN.failure();
    }
    EPIPE.when(isWriteShut);
    return deliver(transfer.data, peer);
  }

  @Override
  int capacity(StreamSocket to) {
    return options.get(SocketOptions.SEND_BUFFER, SocketOptions.USUAL_BUFFER_BYTES);
  }

  @Override
  public int receive(Transfer transfer) throws Failure {
    EINVAL.when(peer == null);
    if (incoming.isEmpty()) {
      reportError();
      EAGAIN.when(!isReadShut);
    } else if (peer instanceof UnixStream from && !from.name.isEmpty()) {
      transfer.address = from.name(false);
    }
    return take(transfer, Math.min(incoming.size(), transfer.data.remaining()));
  }

  @Override
  public void shutDown(boolean reading, boolean writing) throws Failure {
    if (peer == null) {
      throw Failure.unmodelled("shut down a Unix socket that is not connected");
    }
    shut(peer, reading, writing);
  }

  private void shut(StreamSocket other, boolean reading, boolean writing) {
    isReadShut |= reading;
    isWriteShut |= writing;
    other.isWriteShut |= reading;
    other.isReadShut |= writing;
    wake();
    other.wake();
  }

  @Override
  void abort() {
    end(true);
  }

  @Override
  void close() {
    stopListening();
    world.unix.release(this);
    end(!incoming.isEmpty());
  }

  private void end(boolean resets) {
    incoming.drop(incoming.size());
    if (peer != null) {
      peer.error = resets ? ECONNRESET : peer.error;
      shut(peer, true, true);
    }
  }
}
