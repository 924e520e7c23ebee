package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;

/** A socket that keeps datagrams apart. */
abstract class PacketSocket extends Socket {
  /** About what Linux counts against a buffer for each datagram, beside its data. */
  private static final int OVERHEAD_BYTES = 768;

  private static final class Packet {
    final byte[] data;
    final byte[] sender;

    Packet(byte[] data, byte[] sender) {
      this.data = data;
      this.sender = sender;
    }
  }

  private final ArrayDeque<Packet> packets = new ArrayDeque<>();
  private int heldBytes;

  PacketSocket(World world, int family) throws Failure {
    super(world, family, SOCK_DGRAM);
  }

  /** There may be room again. */
  void drained() {}

  final boolean isFull() {
    return heldBytes >= options.get(SocketOptions.RECEIVE_BUFFER, SocketOptions.USUAL_BUFFER_BYTES);
  }

  final void enqueue(ByteBuffer bytes, byte[] sender) throws Failure {
    world.reserve(bytes.remaining() + OVERHEAD_BYTES);
    heldBytes += bytes.remaining() + OVERHEAD_BYTES;
    byte[] data = new byte[bytes.remaining()];
    bytes.get(data);
    packets.add(new Packet(data, sender));
    wake();
  }

  @Override
  public final int receive(Transfer transfer) throws Failure {
    reportError();
    EAGAIN.when(packets.isEmpty());
    Packet packet = packets.element();
    int count = Math.min(packet.data.length, transfer.data.remaining());
    transfer.data.put(packet.data, 0, count);
    transfer.address = packet.sender;
    transfer.resultFlags = count < packet.data.length ? Transfer.MSG_TRUNC : 0;
    if (!transfer.peeks) {
      dropFirst();
      drained();
    }
    return count;
  }

  private void dropFirst() {
    int bytes = packets.remove().data.length + OVERHEAD_BYTES;
    heldBytes -= bytes;
    world.free(bytes);
  }

  final void dropAll() {
    while (!packets.isEmpty()) {
      dropFirst();
    }
    drained();
  }

  @Override
  public boolean isReady(boolean toWrite) {
    return toWrite || error != null || !packets.isEmpty();
  }

  @Override
  public final void shutDown(boolean reading, boolean writing) throws Failure {
    throw Failure.unmodelled("shut down a socket for datagrams");
  }
}
