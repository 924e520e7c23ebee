package dev.gmpgo.stdlib.os;

import java.util.Set;

/** Which Linux this is, if any, and the constants of its interface that several classes use. */
final class Linux {
  private static final String PROCESSOR =
      System.getProperty("os.name").equals("Linux") ? System.getProperty("os.arch") : "";

  static final boolean IS_AMD64 = PROCESSOR.equals("amd64");

  /** Whether {@link SystemCall} knows this host. All but amd64 number their calls alike. */
  static final boolean IS_HOST =
      Set.of("amd64", "aarch64", "riscv64", "loongarch64").contains(PROCESSOR);

  static final int AT_FDCWD = -100;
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

  /** Whether system calls can be made. JNA cannot load where it may not run what it unpacks. */
  static boolean isReachable() {
    try {
      return IS_HOST && SystemCall.GETPID.make() > 0;
    } catch (LinkageError e) {
      return false;
    }
  }
}
