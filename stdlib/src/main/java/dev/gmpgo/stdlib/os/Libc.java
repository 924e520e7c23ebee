package dev.gmpgo.stdlib.os;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;

/** The C library of 64-bit Linux, through which system calls are made. */
final class Libc {
  static {
    bind(Libc.class);
  }

  private Libc() {}

  /** Call before any other use of JNA, so that its failure to load is explained. */
  static void load() {}

  /** Binds a class's native methods to the C library, or says what that lacks. */
  static void bind(Class<?> owner) {
    try {
      Native.register(owner, Platform.C_LIBRARY_NAME);
    } catch (LinkageError e) {
      throw new UnsatisfiedLinkError(
          "files and processes need glibc 2.29, and a folder that JNA can unpack its library in and"
              + " run it from (GMPGO_JAVA_OPTS=-Djna.tmpdir=FOLDER names one): "
              + e.getMessage());
    }
  }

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
}
