package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.stdlib.portable.Facts;
import dev.gmpgo.stdlib.portable.Opened;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;

/** A standard stream, for those of the portable kernel's calls that take any open file. */
final class StreamAsFile extends Opened {
  private final M m;
  private final StreamDescriptor stream;

  StreamAsFile(M m, StreamDescriptor stream) {
    super(stream.isInput() ? 0 : 1);
    this.m = m;
    this.stream = stream;
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    return count(m.runtime().hasEnded() ? 0 : stream.read(m, sliceOf(into)));
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    Fault.EPIPE.when(m.runtime().hasEnded());
    return count(stream.write(m, sliceOf(bytes)));
  }

  private static Slice sliceOf(ByteBuffer bytes) {
    return new Slice(
        bytes.array(),
        bytes.arrayOffset() + bytes.position(),
        bytes.remaining(),
        bytes.remaining());
  }

  private static int count(long result) throws Failure {
    if (result < 0) {
      throw new Failure((int) -result);
    }
    return (int) result;
  }

  /** A stream that the host lacks is most like a pipe. */
  @Override
  public Facts facts() {
    return stream.hostFd < 0
        ? Facts.madeUp(Facts.FIFO | 0600, 0, 0, 0)
        : Facts.ofStream(stream.hostFd);
  }

  @Override
  protected Failure noPosition() {
    return (facts().kind() == Facts.PLAIN ? Fault.EOPNOTSUPP : Fault.ESPIPE).failure();
  }

  @Override
  public void sync() throws Failure {
    throw (facts().kind() == Facts.PLAIN ? Fault.EOPNOTSUPP : Fault.EINVAL).failure();
  }

  @Override
  public void setFlags(int wanted) throws Failure {
    Fault.EOPNOTSUPP.when(wanted != flags());
  }

  @Override
  protected void close() {}
}
