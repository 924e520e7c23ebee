package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EMFILE;
import static dev.gmpgo.stdlib.world.Fault.EPIPE;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.Pipe;
import java.nio.channels.SelectableChannel;
import java.util.List;

/** One end of a pipe. */
public final class PipeEnd extends Pollable {
  private static final int CAPACITY = 1 << 16;

  private final Pipe pipe;

  private PipeEnd(Pipe pipe, int flags) {
    super(flags);
    this.pipe = pipe;
  }

  /** The end to read, and then the end to write. */
  public static List<Opened> pair(int flags) throws Failure {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().configureBlocking(false);
      pipe.sink().configureBlocking(false);
      int mode = flags & O_NONBLOCK;
      return List.of(new PipeEnd(pipe, O_RDONLY | mode), new PipeEnd(pipe, O_WRONLY | mode));
    } catch (IOException e) {
      throw Causes.of(e, EMFILE).failure();
    }
  }

  @Override
  public SelectableChannel channel() {
    return isOpenTo(true) ? pipe.sink() : pipe.source();
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    EBADF.when(!isOpenTo(false));
    try {
      int count = pipe.source().read(part(into));
      EAGAIN.when(count == 0 && into.hasRemaining());
      return Math.max(count, 0);
    } catch (IOException e) {
      throw (e instanceof ClosedChannelException ? EBADF : EIO).failure();
    }
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    EBADF.when(!isOpenTo(true));
    // On Windows it is a pair of sockets, which would take one write more.
    EPIPE.when(!pipe.source().isOpen() && bytes.hasRemaining());
    try {
      int count = pipe.sink().write(part(bytes));
      EAGAIN.when(count == 0 && bytes.hasRemaining());
      return count;
    } catch (IOException e) {
      throw (e instanceof ClosedChannelException ? EBADF : EPIPE).failure();
    }
  }

  private static ByteBuffer part(ByteBuffer bytes) {
    return bytes.slice(bytes.position(), Math.min(bytes.remaining(), CAPACITY));
  }

  @Override
  public Facts facts() {
    return Facts.madeUp(Facts.FIFO | 0600, 0, 0, 0);
  }
}
