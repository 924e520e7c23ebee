package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Str;
import java.nio.file.Path;

/**
 * One machine's working directory: an open directory, which it follows through renames as a process
 * does. The JVM's own never changes.
 */
final class WorkingDirectory implements AutoCloseable {
  /** Begins the name of the directory. No program would spell /proc/self/fd/ in this way. */
  static final String PREFIX = "/proc/self//fd/";

  private static final int O_DIRECTORY = 0x10000;
  private static final int X_OK = 1;

  private final Path start;

  /**
   * AT_FDCWD while the directory is the JVM's. Once it is a descriptor it keeps that number, and a
   * change puts another directory behind it, so a call in progress is never left with a stale one.
   */
  private int hostFd = Linux.AT_FDCWD;

  private boolean started;
  private boolean ended;

  private WorkingDirectory(Machine machine) {
    start = machine.config().workingDirectory().toAbsolutePath();
  }

  static WorkingDirectory of(Context context) {
    return context.machine.service(WorkingDirectory.class, WorkingDirectory::new);
  }

  /** A directory for the calls that take one. */
  synchronized int hostFd() throws Refusal {
    if (ended) {
      throw new Refusal(-Errno.EBADF);
    }
    if (!started && !start.equals(Path.of("").toAbsolutePath())) {
      change(Str.of(start.toString()));
    }
    started = true;
    return hostFd;
  }

  /** A name for the calls that take no directory. The empty name stays empty. */
  Str resolve(Str name) throws Refusal {
    int fd = name.length == 0 || Str.index(name, 0) == '/' ? Linux.AT_FDCWD : hostFd();
    return fd == Linux.AT_FDCWD ? name : Str.orEmpty(Str.concat(Str.of(PREFIX + fd + "/"), name));
  }

  /** Takes a name that {@link #resolve} has given. */
  synchronized void change(Str name) throws Refusal {
    long opened;
    try (Scratch scratch = new Scratch()) {
      long flags = Linux.openFlags(Linux.O_PATH | O_DIRECTORY);
      opened = Refusal.unless(SystemCall.OPENAT.make(Linux.AT_FDCWD, scratch.text(name), flags));
      long entered = SystemCall.FACCESSAT.make(opened, scratch.text(Str.of(".")), X_OK);
      if (entered == 0 && hostFd == Linux.AT_FDCWD && !ended) {
        hostFd = (int) opened;
      } else {
        entered = entered < 0 ? entered : SystemCall.DUP3.make(opened, hostFd, Linux.O_CLOEXEC);
        SystemCall.CLOSE.makeOnce(opened);
        Refusal.unless(entered);
      }
    }
    started = true;
  }

  /** The directory's absolute name now. It has none once it has been removed. */
  byte[] name() throws Refusal {
    int fd = hostFd();
    try (Scratch scratch = new Scratch()) {
      long name = scratch.reserve(Linux.PATH_MAX);
      if (fd == Linux.AT_FDCWD) {
        long length = Refusal.unless(SystemCall.GETCWD.make(name, Linux.PATH_MAX));
        return Scratch.bytesAt(name, length - 1);
      }
      long link = scratch.text(Str.of(Linux.nameOf(fd)));
      long length = Refusal.unless(SystemCall.READLINKAT.make(fd, link, name, Linux.PATH_MAX));
      if (FileStatus.of(fd).links() == 0) {
        throw new Refusal(-Errno.ENOENT);
      }
      return Scratch.bytesAt(name, length);
    }
  }

  @Override
  public synchronized void close() {
    if (hostFd != Linux.AT_FDCWD) {
      SystemCall.CLOSE.makeOnce(hostFd);
    }
    hostFd = Linux.AT_FDCWD;
    ended = true;
  }
}
