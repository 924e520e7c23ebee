package dev.gmpgo.stdlib.os;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;

/** The C library of 64-bit Linux, through which system calls are made. */
final class Libc {
  static {
    Native.register(Libc.class, Platform.C_LIBRARY_NAME);
  }

  private Libc() {}

  /**
   * Makes a system call once, by this processor's number for it. Failure is -errno, which JNA saves
   * for each thread before the JVM can overwrite it.
   */
  static long once(long number, long a, long b, long c, long d, long e, long f) {
    long result = syscall(number, a, b, c, d, e, f);
    return result == -1 ? -Native.getLastError() : result;
  }

  private static native long syscall(long number, long a, long b, long c, long d, long e, long f);

  /** An error in the language of the JVM's locale, decoded as the JDK decodes it. */
  static String describe(int errno) {
    return strerror(errno).getString(0, System.getProperty("sun.jnu.encoding"));
  }

  private static native Pointer strerror(int errno);

  /** The newest that {@link Spawn} needs. With a glibc before 2.29, this class fails to load. */
  static native int posix_spawn_file_actions_addfchdir_np(long actions, int fd);
}
