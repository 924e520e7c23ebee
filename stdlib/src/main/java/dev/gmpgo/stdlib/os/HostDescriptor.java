package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import java.util.concurrent.atomic.AtomicBoolean;

/** A file, pipe or socket that the host has open for the program. */
final class HostDescriptor extends Descriptor {
  /** What a pipe takes without waiting, once it has polled as writable. */
  static final int PIPE_BUF = 4096;

  private static final long POLLIN = 1;
  private static final long POLLOUT = 4;
  private static final int SEEK_CUR = 1;

  /** The most that a pipe holds by default, and so the most worth copying for one call. */
  private static final int PIPE_CAPACITY = 1 << 16;

  /** How often a thread that waits for a pipe looks for a close, a deadline or the run's end. */
  private static final long GLANCE_NANOS = 20_000_000;

  private static final long SIMULATED_GLANCE_NANOS = 1_000_000;

  final boolean isSocket;

  /** Whether reading or writing can wait for somebody else: true of terminals and sockets too. */
  private final boolean isPipe;

  /** Shared with its duplicates, as the host's flag is. */
  private final AtomicBoolean nonblocking;

  private volatile long readDeadlineNanos = Long.MAX_VALUE;
  private volatile long writeDeadlineNanos = Long.MAX_VALUE;

  private HostDescriptor(int hostFd, boolean isPipe, boolean isSocket, AtomicBoolean nonblocking) {
    super(hostFd);
    this.isPipe = isPipe;
    this.isSocket = isSocket;
    this.nonblocking = nonblocking;
  }

  /** One of any kind, which was opened with these flags. */
  static HostDescriptor file(int hostFd, long flags) {
    boolean isPipe = SystemCall.LSEEK.make(hostFd, 0, SEEK_CUR) == -Errno.ESPIPE;
    return new HostDescriptor(hostFd, isPipe, false, modeOf(flags));
  }

  /** One that is taken to have no position. */
  static HostDescriptor stream(int hostFd, long flags, boolean isSocket) {
    return new HostDescriptor(hostFd, true, isSocket, modeOf(flags));
  }

  private static AtomicBoolean modeOf(long flags) {
    return new AtomicBoolean((flags & Linux.O_NONBLOCK) != 0);
  }

  void noteFlags(long flags) {
    nonblocking.set((flags & Linux.O_NONBLOCK) != 0);
  }

  @Override
  boolean neverWaits() {
    return isSocket && nonblocking.get();
  }

  @Override
  Descriptor duplicate() throws Refusal {
    long copy = Refusal.unless(onHost(SystemCall.FCNTL, Linux.F_DUPFD_CLOEXEC, 0, 0));
    return new HostDescriptor((int) copy, isPipe, isSocket, nonblocking);
  }

  /** For a thread that waits. Returns whether this file honours deadlines. */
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
    long ready = mayWait() && into.length > 0 ? await(m, false) : 0;
    return ready < 0 ? ready : readNow(into);
  }

  @Override
  long write(M m, Slice bytes) {
    if (!mayWait() || (isSocket && !m.runtime().isSimulated())) {
      return writeNow(bytes);
    }
    long ready = await(m, true);
    int length = isSocket ? bytes.length : Math.min(bytes.length, PIPE_BUF);
    return ready < 0 ? ready : writeNow(new Slice(bytes.array, bytes.offset, length, length));
  }

  long readNow(Slice into) {
    int length = isPipe ? Math.min(into.length, PIPE_CAPACITY) : into.length;
    try (Scratch scratch = new Scratch()) {
      long buffer = scratch.reserve(length);
      return Scratch.deliver(onHost(SystemCall.READ, buffer, length, 0), buffer, into);
    }
  }

  long writeNow(Slice bytes) {
    int length = isPipe && !isSocket ? Math.min(bytes.length, PIPE_CAPACITY) : bytes.length;
    try (Scratch scratch = new Scratch()) {
      return onHost(SystemCall.WRITE, scratch.copyOf(bytes, length), length, 0);
    }
  }

  private boolean mayWait() {
    return isPipe && !nonblocking.get();
  }

  /** For a call that a real M would simply wait in. */
  long awaitIfSimulated(M m, boolean write) {
    return mayWait() && m.runtime().isSimulated() ? await(m, write) : 0;
  }

  /** Waits until the pipe is ready. A simulated M may not wait, and asks to be called again. */
  long await(M m, boolean write) {
    boolean simulated = m.runtime().isSimulated();
    while (!m.runtime().hasEnded()) {
      long deadline = write ? writeDeadlineNanos : readDeadlineNanos;
      if (deadline <= m.runtime().peekNanotime() && !isClosed()) {
        return -Errno.EXPIRED;
      }
      long ready = glance(write, simulated ? SIMULATED_GLANCE_NANOS : GLANCE_NANOS);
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

  /** Zero if the pipe does not become ready in that time. */
  long glance(boolean write, long timeoutNanos) {
    long refusal = acquireOnHost();
    if (refusal < 0) {
      return refusal;
    }
    try (Scratch scratch = new Scratch()) {
      long pollfd = scratch.words(hostFd | (write ? POLLOUT : POLLIN) << Integer.SIZE);
      return SystemCall.PPOLL.make(pollfd, 1, scratch.words(0, timeoutNanos));
    } finally {
      release();
    }
  }

  /** Not repeated after EINTR: Linux has freed the number by then. */
  @Override
  long dispose() {
    if (poll instanceof Epoll.Place place) {
      place.leave();
    }
    long result = SystemCall.CLOSE.makeOnce(hostFd);
    return result == -Errno.EINTR ? 0 : result;
  }
}
