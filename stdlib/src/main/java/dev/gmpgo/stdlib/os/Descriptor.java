package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import java.util.function.IntToLongFunction;

/**
 * An open file. Each call counts as a use of it, and the host's descriptor outlives the last use:
 * were it closed under a call, its number could come to mean another file before the call began.
 */
abstract sealed class Descriptor permits StreamDescriptor, HostDescriptor {
  static final int NOT_ON_HOST = -1;
  static final int NO_FILE = -2;

  /** The number by which the host knows the file, or one of the two constants above. */
  final int hostFd;

  /** The number by which the program knows it. {@link Descriptors} sets it, once. */
  int number;

  private volatile boolean closed;
  private int uses;

  Descriptor(int hostFd) {
    this.hostFd = hostFd;
  }

  abstract long read(M m, Slice into);

  /** Writes some or all of {@code bytes}. */
  abstract long write(M m, Slice bytes);

  /** Gives back what the host lent. */
  abstract long dispose();

  /** Makes a call of the C library on the host's descriptor. */
  final long onHost(IntToLongFunction call) {
    if (hostFd == NO_FILE) {
      return -Errno.EBADF;
    }
    if (!acquire()) {
      return -Errno.CLOSED;
    }
    try {
      return hostFd == NOT_ON_HOST ? -Errno.ESPIPE : Libc.call(() -> call.applyAsLong(hostFd));
    } finally {
      release();
    }
  }

  final boolean isClosed() {
    return closed;
  }

  /** Begins a use, unless the file is closed. */
  final synchronized boolean acquire() {
    if (!closed) {
      uses++;
    }
    return !closed;
  }

  final synchronized void release() {
    if (--uses == 0 && closed) {
      dispose();
    }
  }

  final synchronized long close() {
    if (closed) {
      return -Errno.CLOSED;
    }
    closed = true;
    return uses == 0 ? dispose() : 0;
  }
}
