package dev.gmpgo.stdlib.os;

import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;

/** The error numbers of Linux that natives give or look for. */
public final class Errno {
  static final int ENOENT = 2;
  static final int EINTR = 4;
  static final int EIO = 5;
  static final int EBADF = 9;
  static final int ECHILD = 10;
  public static final int EAGAIN = 11;
  public static final int EACCES = 13;
  static final int EISDIR = 21;
  public static final int EINVAL = 22;
  static final int EMFILE = 24;
  static final int ENOSPC = 28;
  static final int ESPIPE = 29;
  public static final int EPIPE = 32;
  static final int ENOSYS = 38;
  public static final int EDESTADDRREQ = 89;
  static final int EMSGSIZE = 90;
  static final int EAFNOSUPPORT = 97;
  static final int EADDRINUSE = 98;
  static final int EADDRNOTAVAIL = 99;
  static final int ENETUNREACH = 101;
  static final int ECONNRESET = 104;
  static final int ENOTCONN = 107;
  static final int ETIMEDOUT = 110;
  public static final int ECONNREFUSED = 111;
  static final int EHOSTUNREACH = 113;

  /** Ours, as in package internal/posix: the program has closed the descriptor. */
  public static final int CLOSED = 1000;

  /** Ours, as in package internal/posix: the descriptor's deadline has passed. */
  public static final int EXPIRED = 1001;

  private Errno() {}

  /**
   * The number behind an exception, of which the JDK keeps only the C library's description. That
   * is in English under the launcher. In a Java host it may not be, and the class is all there is.
   */
  public static int of(IOException failure) {
    return switch (String.valueOf(failure.getMessage())) {
      case "No such file or directory" -> ENOENT;
      case "Bad file descriptor", "Stream Closed" -> EBADF;
      case "Resource temporarily unavailable" -> EAGAIN;
      case "Permission denied" -> EACCES;
      case "Is a directory" -> EISDIR;
      case "Invalid argument", "Unix domain path too long" -> EINVAL;
      case "Too many open files" -> EMFILE;
      case "No space left on device" -> ENOSPC;
      case "Broken pipe", "Pipe closed" -> EPIPE;
      case "Message too long" -> EMSGSIZE;
      case "Protocol family unavailable" -> EAFNOSUPPORT;
      case "Address already in use" -> EADDRINUSE;
      case "Cannot assign requested address" -> EADDRNOTAVAIL;
      case "Network is unreachable" -> ENETUNREACH;
      case "Connection reset", "Connection reset by peer" -> ECONNRESET;
      case "Transport endpoint is not connected" -> ENOTCONN;
      case "Connection timed out" -> ETIMEDOUT;
      case "Connection refused" -> ECONNREFUSED;
      case "No route to host" -> EHOSTUNREACH;
      default -> usualCause(failure);
    };
  }

  private static int usualCause(IOException failure) {
    if (failure instanceof ConnectException) {
      return ECONNREFUSED;
    } else if (failure instanceof BindException) {
      return EADDRINUSE;
    }
    return failure instanceof NoRouteToHostException ? EHOSTUNREACH : EIO;
  }
}
