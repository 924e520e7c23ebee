package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Native;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Which Linux this is, if any, and the constants of its interface that several classes use. */
final class Linux {
  private static final String PROCESSOR =
      System.getProperty("os.name").equals("Linux") ? System.getProperty("os.arch") : "";

  static final boolean IS_AMD64 = PROCESSOR.equals("amd64");

  /** Whether {@link SystemCall} knows this host. All but amd64 number their calls alike. */
  private static final boolean IS_HOST =
      Set.of("amd64", "aarch64", "riscv64", "loongarch64").contains(PROCESSOR);

  static final int AT_FDCWD = -100;
  static final int AT_SYMLINK_NOFOLLOW = 0x100;
  static final int AT_REMOVEDIR = 0x200;
  static final int AT_SYMLINK_FOLLOW = 0x400;
  static final int AT_EMPTY_PATH = 0x1000;
  static final int O_RDWR = 2;
  static final int O_NONBLOCK = 0x800;
  static final int O_CLOEXEC = 0x80000;
  static final int O_PATH = 0x200000;
  static final int F_GETFL = 3;
  static final int F_DUPFD_CLOEXEC = 1030;
  static final int AF_UNIX = 1;
  static final int SOL_SOCKET = 1;
  static final int PATH_MAX = 4096;

  private Linux() {}

  /** A program's flags are those of amd64. ARM orders O_DIRECT to O_NOFOLLOW in another way. */
  static long openFlags(long flags) {
    long moved = (flags & 0x30000) >> 2 | (flags & 0xc000) << 2;
    return O_CLOEXEC | (PROCESSOR.equals("aarch64") ? (flags & ~0x3c000) | moved : flags);
  }

  /** A name for an open file, where a call takes only names. */
  static String nameOf(long hostFd) {
    return "/proc/self/fd/" + hostFd;
  }

  /** Whether system calls are to be made. */
  static boolean isReachable() {
    return hasJna() && FirstCall.HAS_PASSED;
  }

  /** Only if this says so may JNA be touched. It is the quicker question by a third. */
  static boolean hasJna() {
    return IS_HOST && !Boolean.getBoolean("gmpgo.portable") && Trial.HAS_PASSED;
  }

  /** Made once, by the first to ask, since glibc may be too old. */
  private static final class FirstCall {
    static final boolean HAS_PASSED = succeeds();

    private static boolean succeeds() {
      try {
        return SystemCall.GETPID.make() > 0;
      } catch (LinkageError e) {
        return false;
      }
    }
  }

  /** Likewise. */
  private static final class Trial {
    static final boolean HAS_PASSED = mayTry() && loads();

    /** JNA's own library is built for glibc, and can crash a JVM that has another. */
    private static boolean mayTry() {
      try (InputStream maps = new FileInputStream("/proc/self/maps")) {
        return !new String(maps.readAllBytes(), ISO_8859_1).contains("/ld-musl-");
      } catch (IOException e) {
        return false; // Without /proc, the calls that take only names could not be made either.
      }
    }

    /** JNA cannot load where it may not run what it unpacks. */
    private static boolean loads() {
      // Its complaints would appear among the program's output, about nothing that the program
      // lacks.
      Logger log = Logger.getLogger("com.sun.jna.Native");
      Level level = log.getLevel();
      log.setLevel(Level.OFF);
      try {
        return Native.POINTER_SIZE == Long.BYTES;
      } catch (LinkageError e) {
        return false;
      } finally {
        log.setLevel(level);
      }
    }
  }
}
