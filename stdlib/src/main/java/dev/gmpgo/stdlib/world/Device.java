package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.ENOSPC;

import java.nio.ByteBuffer;
import java.util.Set;

/** One of the devices that need no hardware, opened: null, zero, full, random or urandom. */
final class Device extends OpenFile {
  private static final long NULL = 0x103;
  private static final long ZERO = 0x105;
  private static final long FULL = 0x107;
  private static final Set<Long> MODELLED = Set.of(NULL, ZERO, FULL, 0x108L, 0x109L);

  private final Node node;
  private final long number;

  /** Refuses any other special file. */
  Device(World world, Node node, int flags) throws Failure {
    super(world, flags);
    this.node = node;
    number = node.status.deviceNumber;
    if (node.status.kind() != Status.CHARACTER_DEVICE || !MODELLED.contains(number)) {
      throw Failure.unmodelled("open the special file", String.valueOf(node.origin));
    }
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    EBADF.when(!isOpenTo(false));
    int count = number == NULL ? 0 : into.remaining();
    if (number == ZERO || number == FULL) {
      into.put(new byte[count]);
    } else if (number != NULL) {
      world.surroundings.fillRandomly(into);
    }
    return count;
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    EBADF.when(!isOpenTo(true));
    ENOSPC.when(number == FULL);
    return bytes.remaining();
  }

  @Override
  public int readAt(long offset, ByteBuffer into) throws Failure {
    return read(into);
  }

  @Override
  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    return write(bytes);
  }

  @Override
  public long seek(long offset, int whence) {
    return 0;
  }

  @Override
  public boolean isStream() {
    return false;
  }

  @Override
  public boolean isReady(boolean toWrite) {
    return true;
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public Object subject() {
    return this;
  }

  @Override
  void close() {}
}
