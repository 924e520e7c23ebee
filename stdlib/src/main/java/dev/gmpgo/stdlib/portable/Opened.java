package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.ESPIPE;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;

/** What a descriptor and its duplicates stand for. It is closed when its last holder lets go. */
public abstract class Opened {
  public static final int O_NONBLOCK = 0x800;
  static final int O_RDONLY = 0;
  static final int O_WRONLY = 1;
  static final int O_RDWR = 2;
  static final int O_ACCMODE = 3;
  static final int O_APPEND = 0x400;

  /** The JDK copies all that it is offered to a buffer that each thread keeps, taken or not. */
  static final int MOST_BYTES_AT_ONCE = 1 << 20;

  private final AtomicInteger holders = new AtomicInteger(1);
  private volatile int flags;

  /** Whether a child has been handed some of its input. The JDK cannot tell how much it left. */
  volatile boolean hasGap;

  protected Opened(int flags) {
    this.flags = flags & (O_ACCMODE | O_APPEND | O_NONBLOCK);
  }

  /** Zero at the end. */
  public abstract int read(ByteBuffer into) throws Failure;

  /** Takes some or all of {@code bytes}. */
  public abstract int write(ByteBuffer bytes) throws Failure;

  public abstract Facts facts() throws Failure;

  protected abstract void close() throws IOException, Failure;

  public int readAt(long offset, ByteBuffer into) throws Failure {
    throw noPosition();
  }

  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    throw noPosition();
  }

  public long seek(long offset, int whence) throws Failure {
    throw noPosition();
  }

  protected Failure noPosition() {
    return ESPIPE.failure();
  }

  public void truncate(long size) throws Failure {
    throw EINVAL.failure();
  }

  public void sync() throws Failure {
    throw EINVAL.failure();
  }

  /** For one that is in a file system. */
  public Anchor anchor() throws Failure {
    throw EOPNOTSUPP.failure();
  }

  /** Before the program, or another child, reads on. */
  public final void requireUnbrokenInput() throws Failure {
    EOPNOTSUPP.when(hasGap);
  }

  public final int flags() {
    return flags;
  }

  /** As F_SETFL. */
  public void setFlags(int wanted) throws Failure {
    EOPNOTSUPP.when(((wanted ^ flags) & O_APPEND) != 0);
    flags = (flags & ~O_NONBLOCK) | (wanted & O_NONBLOCK);
  }

  public final boolean blocks() {
    return (flags & O_NONBLOCK) == 0;
  }

  final boolean isOpenTo(boolean write) {
    return (flags & O_ACCMODE) != (write ? O_RDONLY : O_WRONLY);
  }

  /** Adds a holder. Its opener is the first. */
  public final void hold() throws Failure {
    EBADF.when(holders.getAndUpdate(count -> count == 0 ? 0 : count + 1) == 0);
  }

  public final void release() throws Failure {
    try {
      if (holders.decrementAndGet() == 0) {
        close();
      }
    } catch (IOException e) {
      throw Causes.of(e, EIO).failure();
    }
  }

  static ByteBuffer bounded(ByteBuffer bytes) {
    return bytes.slice(bytes.position(), Math.min(bytes.remaining(), MOST_BYTES_AT_ONCE));
  }
}
