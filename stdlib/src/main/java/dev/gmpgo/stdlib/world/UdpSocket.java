package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.EDESTADDRREQ;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EMSGSIZE;

/** A UDP socket. Loopback keeps datagrams in order, and loses one only to a full buffer. */
final class UdpSocket extends PacketSocket {
  private static final int LONGEST_4 = 65_507;
  private static final int LONGEST_6 = 65_527;

  private final Ports.Binding binding;

  UdpSocket(World world, int family) throws Failure {
    super(world, family);
    binding = world.udp.new Binding(this);
  }

  @Override
  public void bind(byte[] address) throws Failure {
    binding.bind(address);
  }

  @Override
  public void connect(byte[] address) throws Failure {
    Inet to = binding.destination(address);
    binding.local = binding.source(to);
    binding.remote = to;
  }

  @Override
  public byte[] name(boolean ofPeer) throws Failure {
    return binding.name(ofPeer);
  }

  @Override
  public int send(Transfer transfer) throws Failure {
    binding.take(binding.local);
    Inet to = transfer.address.length > 0 ? binding.destination(transfer.address) : binding.remote;
    if (to == null) {
      throw EDESTADDRREQ.failure();
    }
    int count = transfer.data.remaining();
    EINVAL.when(to.port() == 0);
    EMSGSIZE.when(count > (to.isV4() ? LONGEST_4 : LONGEST_6));
    reportError();
    Inet from = binding.source(to);
    if (binding.receiver(from, to) instanceof UdpSocket receiver) {
      if (!receiver.isFull()) {
        receiver.enqueue(transfer.data, from.asSockaddr(receiver.family));
      }
    } else if (to.equals(binding.remote)) {
      error = ECONNREFUSED;
      wake();
    }
    return count;
  }

  @Override
  void close() {
    binding.release();
    dropAll();
  }
}
