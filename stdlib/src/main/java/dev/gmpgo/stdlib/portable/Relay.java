package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A thread that carries one of a child's streams to or from a file that the child cannot have. */
final class Relay {
  private static final int BUFFER_BYTES = 1 << 15;
  private static final long GLANCE_MILLIS = 20;

  /** How long the end of a child waits for its output. A grandchild may keep the pipe open. */
  private static final long CATCH_UP_MILLIS = 200;

  private final Opened file;
  private final int number;
  private final CountDownLatch done = new CountDownLatch(1);
  private volatile boolean isWriting;
  private @Nullable InputStream source;

  /** Where to read on in a plain file, whose own position the program may set meanwhile; or -1. */
  private long offset;

  /** Guarded by this, which is also held to read a pipe or a socket. */
  private boolean childHasEnded;

  Relay(Opened file, int number) throws Failure {
    offset =
        number == 0 && file instanceof OpenedFile stored && stored.isPlain
            ? stored.yieldPosition()
            : -1;
    file.hold();
    this.file = file;
    this.number = number;
  }

  /** Before {@link #begin}: it is to drain this, and not the JDK's pipe. */
  void takeFrom(InputStream pipe) {
    source = pipe;
  }

  void begin(Process child) {
    Thread thread = new Thread(() -> run(child), "stream of a child");
    thread.setDaemon(true);
    thread.start();
  }

  private void run(Process child) {
    try {
      if (number == 0) {
        feed(child);
      } else if (source != null) {
        drain(source);
      } else {
        drain(number == 1 ? child.getInputStream() : child.getErrorStream());
      }
    } catch (IOException | Failure e) {
      // One side has gone, and closing the other tells it so.
    } finally {
      letGo();
    }
  }

  private void feed(Process child) throws IOException, Failure {
    byte[] buffer = new byte[BUFFER_BYTES];
    try (OutputStream input = child.getOutputStream()) {
      for (int count = 1; count != 0 && child.isAlive(); ) {
        try {
          count = take(ByteBuffer.wrap(buffer));
          input.write(buffer, 0, count);
          input.flush();
        } catch (Failure failure) {
          awaitOrThrow(failure, false);
        }
      }
    }
  }

  /** Reads ahead of the child, which may never ask for these bytes. */
  private int take(ByteBuffer into) throws Failure {
    if (offset >= 0) {
      int count = file.readAt(offset, into);
      offset += count;
      return count;
    } else if (!(file instanceof Pollable)) {
      file.hasGap = true; // This read may wait, and cannot be called off when the child ends.
      return file.read(into);
    }
    synchronized (this) {
      int count = childHasEnded ? 0 : file.read(into);
      if (count > 0) {
        file.hasGap = true;
      }
      return count;
    }
  }

  private void drain(InputStream output) throws IOException, Failure {
    byte[] buffer = new byte[BUFFER_BYTES];
    try (output) {
      for (int count; (count = output.read(buffer)) >= 0; isWriting = false) {
        isWriting = true;
        for (int at = 0; at < count; ) {
          try {
            at += file.write(ByteBuffer.wrap(buffer, at, count - at));
          } catch (Failure failure) {
            awaitOrThrow(failure, true);
          }
        }
      }
    }
  }

  private void awaitOrThrow(Failure failure, boolean write) throws Failure {
    if (failure.errno != EAGAIN.number || !(file instanceof Pollable pollable)) {
      throw failure;
    }
    pollable.glance(write, GLANCE_MILLIS);
  }

  void letGo() {
    InputStream pipe = source;
    try (pipe) {
      file.release();
    } catch (IOException | Failure e) {
      // Nobody is left to tell.
    } finally {
      done.countDown();
    }
  }

  /** Once the child has ended. The reader of a pipe waits for its end anyway. */
  void catchUp() throws InterruptedException {
    synchronized (this) {
      childHasEnded = true;
    }
    boolean waits = number > 0 && !(file instanceof Pollable);
    while (waits) {
      waits = !done.await(CATCH_UP_MILLIS, TimeUnit.MILLISECONDS) && isWriting;
    }
  }
}
