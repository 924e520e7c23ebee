package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * An open file. Each call counts as a use of it, and the host's descriptor outlives the last use:
 * were it closed under a call, its number could come to mean another file before the call began.
 */
abstract sealed class Descriptor
    permits StreamDescriptor, HostDescriptor, PortableDescriptor, WorldDescriptor {
  static final int NOT_ON_HOST = -1;
  static final int NO_FILE = -2;

  private static final long LINGER_NANOS = 200_000_000;

  /** The number by which the host knows the file, or one of the two constants above. */
  final int hostFd;

  /** The number by which the program knows it. {@link Descriptors} sets it, once. */
  int number;

  /** Its place in the poller, if it has one. */
  volatile @Nullable PollDesc poll;

  private volatile boolean closed;
  private int uses;

  Descriptor(int hostFd) {
    this.hostFd = hostFd;
  }

  abstract long read(M m, Slice into);

  /** Writes some or all of {@code bytes}. */
  abstract long write(M m, Slice bytes);

  /** Another descriptor for the same open file, which has no number yet. */
  abstract Descriptor duplicate() throws Refusal;

  /** Gives back what the host lent. */
  abstract long dispose();

  /** Whether it is a socket in non-blocking mode, so that no call on it needs to give up the P. */
  boolean neverWaits() {
    return false;
  }

  /** Makes a call whose first argument is the host's descriptor. */
  final long onHost(SystemCall call, long second, long third, long fourth) {
    long refusal = acquireOnHost();
    if (refusal < 0) {
      return refusal;
    }
    try {
      return call.make(hostFd, second, third, fourth, 0, 0);
    } finally {
      release();
    }
  }

  final boolean isClosed() {
    return closed;
  }

  /** Begins a use of the host's descriptor, or else says why there is none. */
  final synchronized long acquireOnHost() {
    if (closed && hostFd != NO_FILE) {
      return -Errno.CLOSED;
    } else if (hostFd < 0) {
      return hostFd == NO_FILE ? -Errno.EBADF : -Errno.ESPIPE;
    }
    uses++;
    return 0;
  }

  final synchronized void release() {
    if (--uses == 0 && closed) {
      dispose();
    }
  }

  /** A program may count on a port being free at once, so a call that never waits is waited for. */
  final long close() {
    synchronized (this) {
      if (closed) {
        return -Errno.CLOSED;
      }
      closed = true;
      if (uses == 0) {
        return dispose();
      }
    }
    // Not for ever: a call may have begun while the socket was still in blocking mode.
    long limit = System.nanoTime() + LINGER_NANOS;
    while (neverWaits() && isInUse() && System.nanoTime() < limit) {
      LockSupport.parkNanos(1);
    }
    return 0;
  }

  private synchronized boolean isInUse() {
    return uses > 0;
  }
}
