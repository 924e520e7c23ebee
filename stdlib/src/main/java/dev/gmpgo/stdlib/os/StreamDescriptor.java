package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A standard stream. Nothing is buffered here, so nothing can be lost or reordered. */
final class StreamDescriptor extends Descriptor {
  /** How long a print waits for its turn before it takes the one in progress to be stuck. */
  private static final long PATIENCE_MILLIS = 100;

  private static final long RETRY_NANOS = 2_000_000;

  private final ReentrantLock turn = new ReentrantLock();

  /** Whether the write in progress is known to be stuck. */
  private volatile boolean stalled;

  /** Whether the program has set the stream's mode, and so expects EAGAIN. */
  volatile boolean hasProgramsMode;

  /**
   * Whether it is an output that was in non-blocking mode at the start, as the launcher tells. The
   * JDK would fail at a full pipe, and not say how much it had written.
   */
  private final boolean needsSystemCalls;

  private final @Nullable InputStream input;
  private final @Nullable OutputStream output;

  private StreamDescriptor(@Nullable InputStream input, @Nullable OutputStream output) {
    super(input == null && output == null ? NO_FILE : hostFdOf(input, output));
    this.input = input;
    this.output = output;
    needsSystemCalls =
        hostFd > 0 && System.getProperty("gmpgo.nonblocking", "").indexOf('0' + hostFd) >= 0;
  }

  static StreamDescriptor reading(InputStream input) {
    return new StreamDescriptor(input, null);
  }

  static StreamDescriptor writing(OutputStream output) {
    return new StreamDescriptor(null, output);
  }

  /** What a number stands for when it is not in use. */
  static StreamDescriptor unused() {
    return new StreamDescriptor(null, null);
  }

  /** Recognises the streams of the process itself, which a child can inherit. */
  private static int hostFdOf(@Nullable InputStream input, @Nullable OutputStream output) {
    try {
      if (input instanceof FileInputStream file && file.getFD() == FileDescriptor.in) {
        return 0;
      }
      FileDescriptor fd = output instanceof FileOutputStream file ? file.getFD() : null;
      return fd == FileDescriptor.out ? 1 : fd == FileDescriptor.err ? 2 : NOT_ON_HOST;
    } catch (IOException noDescriptor) {
      return NOT_ON_HOST;
    }
  }

  @Override
  long read(M m, Slice into) {
    if (input == null || isClosed()) {
      return refusal();
    }
    try {
      return Math.max(0, input.read(into.bytes(), into.offset, into.length));
    } catch (IOException e) {
      if (Errno.of(e) != Errno.EAGAIN || hostFd < 0 || hasProgramsMode) {
        return -Errno.of(e);
      }
      return Linux.isReachable()
          ? asPipe().read(m, into)
          : readByChannel(m, (FileInputStream) input, into);
    }
  }

  /** Where a stream would fail at a file in non-blocking mode, its channel does nothing. */
  private static long readByChannel(M m, FileInputStream input, Slice into) {
    try {
      int count;
      while ((count = input.getChannel().read(Arguments.view(into))) == 0
          && !m.runtime().hasEnded()) {
        LockSupport.parkNanos(RETRY_NANOS);
      }
      return Math.max(count, 0);
    } catch (IOException e) {
      return -Errno.of(e);
    }
  }

  private static long writeByChannel(FileOutputStream output, Slice bytes) throws IOException {
    for (ByteBuffer rest = Arguments.view(bytes); rest.hasRemaining(); ) {
      if (output.getChannel().write(rest) == 0) {
        LockSupport.parkNanos(RETRY_NANOS);
      }
    }
    return bytes.length;
  }

  /** The same file, as one whose reads and writes wait until it is ready. It is never closed. */
  private HostDescriptor asPipe() {
    return HostDescriptor.stream(hostFd, 0, false);
  }

  private long writeBySystemCalls(Slice bytes) {
    for (int done = 0; done < bytes.length; ) {
      int left = bytes.length - done;
      long count = asPipe().writeNow(new Slice(bytes.array, bytes.offset + done, left, left));
      if (count == -Errno.EAGAIN) {
        asPipe().glance(true, TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS));
      } else if (count < 0) {
        return count;
      }
      done += (int) Math.max(count, 0);
    }
    return bytes.length;
  }

  @Override
  long write(M m, Slice bytes) {
    turn.lock();
    return writeInTurn(bytes);
  }

  /**
   * Writes without giving up the P, unless the write gets stuck. Behind one that is stuck it fails
   * with {@link Errno#STALLED}, or each goroutine that prints would hold up the others in turn.
   */
  long print(M m, Slice bytes) {
    m.enterHeldCall();
    long result = turn.tryLock() || awaitTurn() ? writeInTurn(bytes) : -Errno.STALLED;
    m.exitHeldCall();
    return result;
  }

  private boolean awaitTurn() {
    try {
      if (!stalled && turn.tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
        return true;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    stalled = true;
    return false;
  }

  private long writeInTurn(Slice bytes) {
    try {
      if (output == null || isClosed()) {
        return refusal();
      } else if (needsSystemCalls) {
        return Linux.isReachable()
            ? writeBySystemCalls(bytes)
            : writeByChannel((FileOutputStream) output, bytes);
      }
      synchronized (output) { // Both streams may be one.
        output.write(bytes.bytes(), bytes.offset, bytes.length);
        output.flush();
      }
      return bytes.length;
    } catch (IOException e) {
      return -Errno.of(e);
    } finally {
      if (stalled) {
        stalled = false;
      }
      turn.unlock();
    }
  }

  boolean isInput() {
    return input != null;
  }

  @Override
  Descriptor duplicate() throws Refusal {
    if (hostFd == NO_FILE || isClosed()) {
      throw new Refusal(refusal());
    }
    return new StreamDescriptor(input, output);
  }

  private long refusal() {
    return isClosed() ? -Errno.CLOSED : -Errno.EBADF;
  }

  /** The streams are their supplier's to close. */
  @Override
  long dispose() {
    return 0;
  }
}
