package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * A socket that listens, or is one end of a stream. What is sent is at once in the peer's queue.
 */
abstract class StreamSocket extends Socket {
  static final int LONGEST_BACKLOG = 4096;

  final ByteQueue incoming;

  /** Null until it has been connected. */
  @Nullable StreamSocket peer;

  private final ArrayDeque<StreamSocket> unaccepted = new ArrayDeque<>(0);

  /** Below zero unless it listens. */
  private int backlog = -1;

  /** The end that connected, which stands for both. */
  private @Nullable StreamSocket caller;

  StreamSocket(World world, int family) throws Failure {
    super(world, family, SOCK_STREAM);
    incoming = new ByteQueue(world);
  }

  /** How many bytes it may have sent that {@code to} has not read. */
  abstract int capacity(StreamSocket to);

  /** Ends a connection that its listener never accepted. */
  abstract void abort();

  final void connectTo(StreamSocket other) {
    peer = other;
    other.peer = this;
    caller = this;
    other.caller = this;
  }

  final void beginListening(int wanted) {
    backlog = wanted < 0 ? LONGEST_BACKLOG : Math.min(wanted, LONGEST_BACKLOG);
  }

  final void stopListening() {
    backlog = -1;
    for (StreamSocket waiting = unaccepted.poll(); waiting != null; waiting = unaccepted.poll()) {
      world.free(World.OBJECT_BYTES);
      waiting.abort();
    }
    wake();
  }

  @Override
  final boolean isListening() {
    return backlog >= 0;
  }

  /** For a listener: queues the far end of a new connection. */
  final void admit(StreamSocket accepted) throws Failure {
    if (unaccepted.size() > backlog) {
      throw Failure.unmodelled("overfill a listener's backlog");
    }
    unaccepted.add(accepted);
    wake();
  }

  @Override
  public final Socket accept() throws Failure {
    EINVAL.when(!isListening());
    EAGAIN.when(unaccepted.isEmpty());
    return unaccepted.remove();
  }

  /** Moves as much as fits to the peer. */
  final int deliver(ByteBuffer bytes, StreamSocket to) throws Failure {
    int count = Math.min(bytes.remaining(), Math.max(0, capacity(to) - to.incoming.size()));
    EAGAIN.when(count == 0 && bytes.hasRemaining());
    to.incoming.add(bytes, count);
    to.wake();
    return count;
  }

  final int take(Transfer transfer, int count) {
    incoming.peek(transfer.data, count);
    incoming.drop(transfer.peeks ? 0 : count);
    if (peer != null) {
      peer.wake();
    }
    return count;
  }

  @Override
  public final boolean isReady(boolean toWrite) {
    if (peer == null) {
      return !isListening() || !unaccepted.isEmpty();
    }
    return error != null
        || (toWrite
            ? isWriteShut || peer.incoming.size() < capacity(peer)
            : isReadShut || !incoming.isEmpty());
  }

  @Override
  public final Object subject() {
    return caller != null ? caller : super.subject();
  }
}
