package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EPIPE;

import java.nio.ByteBuffer;

/** A pipe. As on Linux, a read takes all that is there, and a short write is never split. */
public final class Pipe {
  public static final int CAPACITY = 1 << 16;
  private static final int PIPE_BUF = 4096;

  public final OpenFile reader;
  public final OpenFile writer;

  private final ByteQueue queue;
  private final Status status;
  private boolean isBroken;

  /** The room that the latest write to fail needed. */
  private int wanted = 1;

  public Pipe(World world, int flags) throws Failure {
    queue = new ByteQueue(world);
    status = world.newStatus(0, Status.FIFO | 0600);
    reader = new End(world, OpenFile.O_RDONLY | (flags & OpenFile.O_NONBLOCK));
    writer = new End(world, OpenFile.O_WRONLY | (flags & OpenFile.O_NONBLOCK));
  }

  private final class End extends OpenFile {
    End(World world, int flags) throws Failure {
      super(world, flags);
    }

    @Override
    public int read(ByteBuffer into) throws Failure {
      EBADF.when(this != reader);
      EAGAIN.when(into.hasRemaining() && !isReady(false));
      int count = Math.min(into.remaining(), queue.size());
      queue.peek(into, count);
      queue.drop(count);
      wanted = 1;
      writer.wake();
      return count;
    }

    @Override
    public int write(ByteBuffer bytes) throws Failure {
      EBADF.when(this != writer);
      EPIPE.when(isBroken && bytes.hasRemaining());
      int room = CAPACITY - queue.size();
      int least = bytes.remaining() <= PIPE_BUF ? bytes.remaining() : 1;
      if (room < least) {
        wanted = least;
        throw EAGAIN.failure();
      }
      int count = Math.min(room, bytes.remaining());
      queue.add(bytes, count);
      reader.wake();
      return count;
    }

    @Override
    public boolean isReady(boolean toWrite) {
      return isBroken || (toWrite ? CAPACITY - queue.size() >= wanted : !queue.isEmpty());
    }

    @Override
    public Node node() {
      return new Node(status, null, Disk.Mount.WRITABLE);
    }

    @Override
    public Object subject() {
      return Pipe.this;
    }

    @Override
    void close() {
      isBroken = true;
      queue.drop(this == reader ? queue.size() : 0);
      (this == reader ? writer : reader).wake();
    }
  }
}
