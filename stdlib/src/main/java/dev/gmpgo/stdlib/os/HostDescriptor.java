package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import java.util.Arrays;

/** A file or pipe that the program has opened. */
final class HostDescriptor extends Descriptor {
  private static final int POLLIN = 1;
  private static final int POLLOUT = 4;

  /** What a pipe takes without waiting, once it has polled as writable. */
  private static final int PIPE_BUF = 4096;

  /** The most that a pipe holds by default, and so the most worth making room for. */
  private static final int PIPE_CAPACITY = 1 << 16;

  /** How often a wait on a pipe looks for a close, a deadline or the end of the run. */
  private static final int GLANCE_MILLIS = 20;

  /** Whether reading or writing can wait for somebody else: true of terminals too. */
  private final boolean isPipe;

  private volatile long readDeadlineNanos = Long.MAX_VALUE;
  private volatile long writeDeadlineNanos = Long.MAX_VALUE;

  HostDescriptor(int hostFd) {
    super(hostFd);
    isPipe = Libc.orErrno(Libc.lseek(hostFd, 0, Libc.SEEK_CUR)) == -Errno.ESPIPE;
  }

  /** Returns whether this file honours deadlines. */
  boolean setDeadline(boolean write, long deadlineNanos) {
    if (write) {
      writeDeadlineNanos = deadlineNanos;
    } else {
      readDeadlineNanos = deadlineNanos;
    }
    return isPipe;
  }

  @Override
  long read(M m, Slice into) {
    long ready = isPipe && into.length > 0 ? await(m, POLLIN) : 0;
    if (ready < 0) {
      return ready;
    }
    byte[] buffer = new byte[isPipe ? Math.min(into.length, PIPE_CAPACITY) : into.length];
    return deliver(onHost(fd -> Libc.read(fd, buffer, buffer.length)), buffer, into);
  }

  @Override
  long write(M m, Slice bytes) {
    long ready = isPipe ? await(m, POLLOUT) : 0;
    if (ready < 0) {
      return ready;
    }
    byte[] buffer = copy(bytes, isPipe ? Math.min(bytes.length, PIPE_BUF) : bytes.length);
    return onHost(fd -> Libc.write(fd, buffer, buffer.length));
  }

  static byte[] copy(Slice bytes, int length) {
    return Arrays.copyOfRange(bytes.bytes(), bytes.offset, bytes.offset + length);
  }

  /** Hands the program what a read has put in {@code buffer}, and returns that read's result. */
  static long deliver(long result, byte[] buffer, Slice into) {
    System.arraycopy(buffer, 0, into.bytes(), into.offset, (int) Math.max(result, 0));
    return result;
  }

  /** Waits until the pipe is ready. A simulated M may not wait, and asks to be called again. */
  private long await(M m, int event) {
    boolean simulated = m.runtime().isSimulated();
    while (!m.runtime().hasEnded()) {
      long deadline = event == POLLIN ? readDeadlineNanos : writeDeadlineNanos;
      if (deadline <= m.runtime().peekNanotime() && !isClosed()) {
        return -Errno.EXPIRED;
      }
      long ready = onHost(fd -> Libc.poll(new int[] {fd, event}, 1, simulated ? 1 : GLANCE_MILLIS));
      if (ready != 0) {
        return isClosed() ? -Errno.CLOSED : ready;
      }
      if (simulated) {
        m.retryCall();
        return -Errno.EAGAIN;
      }
    }
    return -Errno.CLOSED;
  }

  /** Not repeated after EINTR: Linux has freed the number by then. */
  @Override
  long dispose() {
    long result = Libc.orErrno(Libc.close(hostFd));
    return result == -Errno.EINTR ? 0 : result;
  }
}
