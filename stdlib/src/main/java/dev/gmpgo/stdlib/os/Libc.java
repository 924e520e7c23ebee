package dev.gmpgo.stdlib.os;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The C library of 64-bit Linux (glibc 2.29 or later). A name is a zero-terminated array of bytes.
 *
 * <p>JNA copies an array in and out whole, so none of the program's memory is passed directly.
 */
final class Libc {
  static final int AT_FDCWD = -100;
  static final int AT_SYMLINK_NOFOLLOW = 0x100;
  static final int AT_EMPTY_PATH = 0x1000;
  static final int O_CLOEXEC = 0x80000;
  static final int F_DUPFD_CLOEXEC = 1030;
  static final int SEEK_CUR = 1;
  static final int PATH_MAX = 4096;

  static {
    bind(Libc.class);
  }

  private Libc() {}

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

  /** Makes a call that fails with -1, again if a signal interrupts it. Failure is then -errno. */
  static long call(LongSupplier call) {
    long result;
    do {
      result = orErrno(call.getAsLong());
    } while (result == -Errno.EINTR);
    return result;
  }

  /** JNA saves errno for each thread as a call returns, before the JVM can overwrite it. */
  static long orErrno(long result) {
    return result == -1 ? -Native.getLastError() : result;
  }

  /** Go's constants are those of amd64. ARM has O_DIRECTORY and O_NOFOLLOW two bits lower. */
  static int openFlags(int flags) {
    int moved = 0x30000;
    return O_CLOEXEC | (Platform.isARM() ? (flags & ~moved) | ((flags & moved) >> 2) : flags);
  }

  /** The length of the zero-terminated text in {@code buffer}. */
  static int strlen(byte[] buffer) {
    int length = 0;
    while (length < buffer.length && buffer[length] != 0) {
      length++;
    }
    return length;
  }

  static native int open(byte[] path, int flags, int mode);

  static native int close(int fd);

  static native long read(int fd, byte[] buffer, long count);

  static native long write(int fd, byte[] buffer, long count);

  static native long pread(int fd, byte[] buffer, long count, long offset);

  static native long pwrite(int fd, byte[] buffer, long count, long offset);

  static native long lseek(int fd, long offset, int whence);

  /** One {@code struct pollfd} is two ints: the descriptor, then the events in the low half. */
  static native int poll(int[] descriptors, long count, int timeoutMillis);

  static native int pipe2(int[] ends, int flags);

  static native int fcntl(int fd, int command, int argument);

  static native int flock(int fd, int operation);

  static native int fsync(int fd);

  static native int ftruncate(int fd, long size);

  static native int fchmod(int fd, int mode);

  static native int fchown(int fd, int uid, int gid);

  static native int statx(int directory, byte[] path, int flags, int mask, byte[] status);

  static native @Nullable Pointer fdopendir(int fd);

  /** Only errno tells a failure from the end. JNA clears it first for a method that may throw. */
  static native @Nullable Pointer readdir(Pointer directory) throws LastErrorException;

  static native int closedir(Pointer directory);

  static native int access(byte[] path, int mode);

  static native int mkdir(byte[] path, int mode);

  static native int mkfifo(byte[] path, int mode);

  static native int unlink(byte[] path);

  static native int rmdir(byte[] path);

  static native int rename(byte[] from, byte[] to);

  static native int link(byte[] existing, byte[] path);

  static native int symlink(byte[] target, byte[] path);

  static native long readlink(byte[] path, byte[] target, long size);

  /** Returns null, as a number, on failure. */
  static native long realpath(byte[] path, byte[] resolved);

  static native int chmod(byte[] path, int mode);

  static native int fchownat(int directory, byte[] path, int uid, int gid, int flags);

  static native int truncate(byte[] path, long size);

  static native int utimensat(int directory, byte[] path, long[] times, int flags);

  static native int gethostname(byte[] name, long size);

  static native int getppid();

  static native int getuid();

  static native int geteuid();

  static native int getgid();

  static native int getegid();

  static native int kill(int pid, int signal);

  static native int wait4(int pid, int[] status, int options, long[] usage);
}
