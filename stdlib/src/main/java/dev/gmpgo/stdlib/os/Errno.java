package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.portable.Causes;
import dev.gmpgo.stdlib.world.Fault;
import java.io.IOException;

/** The error numbers of Linux that natives give or look for. */
public final class Errno {
  static final int EPERM = 1;
  static final int ENOENT = 2;
  static final int ESRCH = 3;
  static final int EINTR = 4;
  static final int EIO = 5;
  static final int EBADF = 9;
  static final int ECHILD = 10;
  static final int EAGAIN = 11;
  static final int EACCES = 13;
  static final int EFAULT = 14;
  static final int EEXIST = 17;
  static final int EISDIR = 21;
  static final int EINVAL = 22;
  static final int ENFILE = 23;
  static final int EMFILE = 24;
  static final int ENOTTY = 25;
  static final int ENOSPC = 28;
  static final int ESPIPE = 29;
  public static final int EPIPE = 32;
  static final int ERANGE = 34;
  static final int ENAMETOOLONG = 36;
  static final int ENOSYS = 38;
  static final int ENOTSOCK = 88;
  static final int EDESTADDRREQ = 89;
  static final int EMSGSIZE = 90;
  static final int ENOPROTOOPT = 92;
  static final int EOPNOTSUPP = 95;
  static final int EAFNOSUPPORT = 97;
  static final int EADDRINUSE = 98;
  static final int EADDRNOTAVAIL = 99;
  static final int ENETUNREACH = 101;
  static final int ECONNRESET = 104;
  static final int ENOTCONN = 107;
  static final int ETIMEDOUT = 110;
  static final int ECONNREFUSED = 111;
  static final int EHOSTUNREACH = 113;
  static final int EINPROGRESS = 115;

  private static final int LAST = 133;

  /** Ours, as in package internal/posix: the program has closed the descriptor. */
  static final int CLOSED = 1000;

  /** Ours, as in package internal/posix: the descriptor's deadline has passed. */
  static final int EXPIRED = 1001;

  /** Ours, as in package internal/posix: another goroutine's print is stuck. */
  static final int STALLED = 1002;

  /** Ours, as in package internal/posix: collect dropped files, and make the call again. */
  static final int CROWDED = 1003;

  private Errno() {}

  /** The number behind an exception, of which the JDK keeps only a description. */
  public static int of(IOException failure) {
    int known = Causes.of(failure, Fault.EIO).number;
    if (known == EIO && Linux.isReachable()) {
      // The C library can say which error it describes in those words, in whatever language.
      for (int errno = 1; errno <= LAST; errno++) {
        if (Libc.describe(errno).equals(failure.getMessage())) {
          return errno;
        }
      }
    }
    return known;
  }
}
