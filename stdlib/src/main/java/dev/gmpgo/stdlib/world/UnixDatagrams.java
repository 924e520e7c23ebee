package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.EMSGSIZE;
import static dev.gmpgo.stdlib.world.Fault.ENOTCONN;
import static dev.gmpgo.stdlib.world.Fault.EPERM;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Unix datagram socket. It loses nothing: a sender waits for room. */
final class UnixDatagrams extends PacketSocket {
  private final Set<UnixDatagrams> waitingSenders = new LinkedHashSet<>();
  private String name = "";
  private @Nullable UnixDatagrams peer;

  /** Whether its latest send found no room, and no receiver has made any since. */
  private boolean isHeldUp;

  UnixDatagrams(World world) throws Failure {
    super(world, AF_UNIX);
  }

  @Override
  public void pairWith(Socket other) {
    peer = (UnixDatagrams) other;
    peer.peer = this;
  }

  @Override
  public void bind(byte[] address) throws Failure {
    name = world.unix.bind(this, name, address);
  }

  @Override
  public void connect(byte[] address) throws Failure {
    UnixDatagrams to = (UnixDatagrams) world.unix.find(this, address);
    EPERM.when(to.peer != null && to.peer != this);
    if (peer != null && peer != to) {
      throw Failure.unmodelled("connect a Unix socket a second time");
    }
    peer = to;
  }

  @Override
  public byte[] name(boolean ofPeer) throws Failure {
    UnixDatagrams named = ofPeer ? peer : this;
    if (named == null) {
      throw ENOTCONN.failure();
    }
    return UnixNames.asSockaddr(named.name);
  }

  @Override
  public int send(Transfer transfer) throws Failure {
    UnixDatagrams to =
        transfer.address.length > 0
            ? (UnixDatagrams) world.unix.find(this, transfer.address)
            : peer;
    if (to == null) {
      throw ENOTCONN.failure();
    }
    int count = transfer.data.remaining();
    EMSGSIZE.when(
        count > options.get(SocketOptions.SEND_BUFFER, SocketOptions.USUAL_BUFFER_BYTES) - 32);
    if (to.isClosed) {
      peer = null;
      dropAll();
      throw ECONNREFUSED.failure();
    }
    EPERM.when(to.peer != null && to.peer != this);
    if (to.isFull()) {
      isHeldUp = true;
      to.waitingSenders.add(this);
      throw EAGAIN.failure();
    }
    to.enqueue(transfer.data, name.isEmpty() ? new byte[0] : name(false));
    return count;
  }

  @Override
  public boolean isReady(boolean toWrite) {
    return toWrite ? !isHeldUp : super.isReady(false);
  }

  @Override
  void drained() {
    for (UnixDatagrams sender : waitingSenders) {
      sender.isHeldUp = false;
      sender.wake();
    }
    waitingSenders.clear();
  }

  @Override
  void close() {
    isClosed = true;
    peer = null;
    world.unix.release(this);
    dropAll();
  }
}
