package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.stdlib.portable.Anchor;
import dev.gmpgo.stdlib.portable.Facts;
import dev.gmpgo.stdlib.portable.FileTree;
import dev.gmpgo.stdlib.portable.Inherited;
import dev.gmpgo.stdlib.portable.Location;
import dev.gmpgo.stdlib.portable.Opened;
import dev.gmpgo.stdlib.portable.OpenedFolder;
import dev.gmpgo.stdlib.portable.PipeEnd;
import dev.gmpgo.stdlib.portable.Pollable;
import dev.gmpgo.stdlib.portable.StandIn;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.machine.Context;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Carries the system calls on files to a {@link FileTree}. */
final class PortableFileCalls {
  private static final int F_DUPFD = 0;
  private static final int F_GETFD = 1;
  private static final int F_SETFD = 2;
  private static final int F_SETFL = 4;
  private static final int LOCK_NB = 4;
  private static final int TCGETS = 0x5401;
  private static final int TIOCGWINSZ = 0x5413;

  /** How often a thread that waits for a lock asks whether another process still has it. */
  private static final long LOCK_GLANCE_MILLIS = 20;

  private static final List<String> STREAMS = List.of("/dev/stdin", "/dev/stdout", "/dev/stderr");

  /** These hold the program's numbers, which are not the JVM's. */
  private static final Pattern NUMBERED =
      Pattern.compile("/(?:dev|proc/self)/fd/(\\d{1,9})(?:/+(.*))?", Pattern.DOTALL);

  private final FileTree tree;

  PortableFileCalls(FileTree tree) {
    this.tree = tree;
  }

  /**
   * A name within an open folder is reached by the folder's path, in which os.Root relies on there
   * being no link. The run cannot put one there during the call, and the call fails if another has.
   */
  long byName(SystemCall call, Arguments a) throws Refusal, Failure {
    List<Anchor> folders = new ArrayList<>();
    for (int i = 0; i < call.parameters.size(); i++) {
      if (call.parameters.get(i).equals("dir")
          && a.number(i) != Linux.AT_FDCWD
          && !a.isNull(i + 1)
          && !tree.names.isAbsolute(a.name(i + 1))
          && a.descriptor(i) instanceof PortableDescriptor open
          && open.file instanceof OpenedFolder folder) {
        folders.add(folder.anchor());
      }
    }
    if (folders.isEmpty()) {
      return byPath(call, a);
    }
    synchronized (tree) {
      long result;
      try {
        result = byPath(call, a);
      } catch (Failure failure) {
        result = -failure.errno;
      }
      boolean isLost = folders.stream().anyMatch(Anchor::isLost);
      if (isLost && call == SystemCall.OPENAT && result >= 0) {
        Descriptors descriptors = Descriptors.of(a.context);
        descriptors.close(descriptors.get(result));
      }
      return isLost ? -Errno.EOPNOTSUPP : result;
    }
  }

  private long byPath(SystemCall call, Arguments a) throws Refusal, Failure {
    switch (call) {
      case OPENAT -> {
        return open(a);
      }
      case PIPE2 -> {
        Fault.EOPNOTSUPP.when((a.word(1) & ~(Linux.O_NONBLOCK | Linux.O_CLOEXEC)) != 0);
        ByteBuffer ends = ByteBuffer.wrap(a.load(0, 8)).order(ByteOrder.LITTLE_ENDIAN);
        PipeEnd.pair(a.number(1))
            .forEach(end -> ends.putInt(PortableDescriptor.add(a.context, end)));
        a.store(0, ends.array());
      }
      case READLINKAT -> {
        return a.storeTarget(tree.target(locate(a, 0)));
      }
      case GETCWD -> {
        return FileCalls.giveDirectory(a, tree.nameOfCurrent().getBytes(ISO_8859_1));
      }
      case UMASK -> {
        return tree.modes.setUmask(a.number(0));
      }
      case NEWFSTATAT -> a.store(2, facts(a, a.number(3)).asStat());
      case FACCESSAT, FACCESSAT2 -> {
        Facts facts = facts(a, call == SystemCall.FACCESSAT ? 0 : a.number(3));
        tree.modes.requireAccess(locate(a, 0), facts, a.number(2));
      }
      case CHDIR -> tree.enter(locate(a.context, null, a.name(0)));
      case TRUNCATE -> tree.truncate(locate(a.context, null, a.name(0)), a.word(1));
      case MKDIRAT -> tree.makeDirectory(locate(a, 0), a.number(2));
      case UNLINKAT -> {
        Fault.EINVAL.when((a.number(2) & ~Linux.AT_REMOVEDIR) != 0);
        tree.remove(locate(a, 0), a.number(2) != 0);
      }
      case RENAMEAT, RENAMEAT2 -> {
        Fault.EOPNOTSUPP.when(call == SystemCall.RENAMEAT2 && a.number(4) != 0);
        tree.rename(locate(a, 0), locate(a, 2));
      }
      case LINKAT ->
          tree.link(locate(a, 0), (a.number(4) & Linux.AT_SYMLINK_FOLLOW) != 0, locate(a, 2));
      case SYMLINKAT -> tree.makeSymbolicLink(a.name(0), locate(a, 1));
      case FCHMODAT, FCHMODAT2 -> {
        Facts facts = facts(a, call == SystemCall.FCHMODAT ? 0 : a.number(3));
        Fault.EOPNOTSUPP.when(facts.kind() == Facts.LINK);
        tree.modes.setMode(locate(a, 0), a.number(2));
      }
      case FCHOWNAT -> {
        facts(a, a.number(4));
        tree.modes.setOwner(locate(a, 0), follows(a.number(4)), a.number(2), a.number(3));
      }
      case UTIMENSAT -> setTimes(a);
      default -> throw new Refusal(-Errno.ENOSYS);
    }
    return 0;
  }

  long onFile(SystemCall call, Opened file, Arguments a) throws Refusal, Failure {
    switch (call) {
      case LSEEK -> {
        return file.seek(a.word(1), a.number(2));
      }
      case PREAD64, GETDENTS64 -> {
        Fault.EINVAL.when(call == SystemCall.PREAD64 && a.word(3) < 0);
        Fault.ENOTDIR.when(call == SystemCall.GETDENTS64 && !(file instanceof OpenedFolder));
        ByteBuffer into = ByteBuffer.wrap(a.load(1, a.word(2)));
        int count =
            call == SystemCall.PREAD64
                ? file.readAt(a.word(3), into)
                : ((OpenedFolder) file).list(into);
        a.store(1, Arrays.copyOf(into.array(), count));
        return count;
      }
      case PWRITE64 -> {
        Fault.EINVAL.when(a.word(3) < 0);
        return file.writeAt(a.word(3), ByteBuffer.wrap(a.load(1, a.word(2))));
      }
      case FCNTL -> {
        return fcntl(file, a);
      }
      case FLOCK -> {
        return flock(file, a);
      }
      case IOCTL -> {
        boolean asksOfTerminal = a.word(1) == TCGETS || a.word(1) == TIOCGWINSZ;
        return asksOfTerminal && file.facts().kind() != Facts.DEVICE
            ? -Errno.ENOTTY
            : -Errno.ENOSYS;
      }
      case FSTAT -> a.store(1, tree.facts(file).asStat());
      case FSYNC, FDATASYNC -> file.sync();
      case FTRUNCATE -> file.truncate(a.word(1));
      case FCHMOD -> {
        tree.modes.setMode(FileTree.locate(file), a.number(1));
        file.facts(); // It keeps them, for when it has no name.
      }
      case FCHOWN -> tree.modes.setOwner(FileTree.locate(file), true, a.number(1), a.number(2));
      case FCHDIR -> tree.enter(FileTree.locate(file));
      default -> throw new Refusal(-Errno.ENOSYS);
    }
    return 0;
  }

  private long open(Arguments a) throws Refusal, Failure {
    Descriptor named = descriptorNamed(a.context, a.name(1));
    if (named instanceof StreamDescriptor
        || (named instanceof PortableDescriptor other && other.file instanceof Pollable)) {
      return Descriptors.of(a.context).add(named.duplicate());
    }
    Opened file = standIn(a, a.number(2));
    return PortableDescriptor.add(
        a.context, file != null ? file : tree.open(locate(a, 0), a.number(2), a.number(3)));
  }

  private @Nullable Opened standIn(Arguments a, int flags) throws Refusal, Failure {
    return StandIn.open(tree.names, a.name(1), flags);
  }

  /** Null unless the name is that of one of the program's descriptors. */
  private static @Nullable Descriptor descriptorNamed(Context context, String name) throws Failure {
    Matcher numbered = NUMBERED.matcher(name);
    int number =
        numbered.matches() && numbered.group(2) == null
            ? Integer.parseInt(numbered.group(1))
            : STREAMS.indexOf(name);
    Descriptor named = number < 0 ? null : Descriptors.of(context).get(number);
    Fault.ENOENT.when(named != null && named.hostFd == Descriptor.NO_FILE);
    return named;
  }

  private Facts facts(Arguments a, int flags) throws Refusal, Failure {
    if (a.number(0) == Linux.AT_FDCWD && a.name(1).equals(".")) {
      return tree.factsOfCurrent();
    }
    Descriptor named =
        (flags & Linux.AT_EMPTY_PATH) != 0 && a.name(1).isEmpty()
            ? a.descriptor(0)
            : descriptorNamed(a.context, a.name(1));
    Opened file = named != null ? PortableDescriptor.fileOf(a.context.m, named) : standIn(a, 0);
    return file != null ? tree.facts(file) : tree.facts(locate(a, 0), follows(flags));
  }

  private static boolean follows(int flags) {
    return (flags & Linux.AT_SYMLINK_NOFOLLOW) == 0;
  }

  /** Where the name after argument {@code i} leads. */
  private Location locate(Arguments a, int i) throws Refusal, Failure {
    String name = a.name(i + 1);
    boolean hasDirectory = a.number(i) != Linux.AT_FDCWD && !tree.names.isAbsolute(name);
    return locate(a.context, hasDirectory ? a.descriptor(i) : null, name);
  }

  private Location locate(Context context, @Nullable Descriptor directory, String name)
      throws Failure {
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      Descriptor named = Descriptors.of(context).get(Integer.parseInt(numbered.group(1)));
      String rest = numbered.group(2);
      if (rest != null && !rest.isEmpty()) {
        return locate(context, named, rest);
      }
      Opened file = PortableDescriptor.fileOf(context.m, named);
      return file instanceof Inherited inherited ? inherited.place() : FileTree.locate(file);
    } else if (directory == null) {
      return tree.locate(null, name);
    }
    Opened folder = PortableDescriptor.fileOf(context.m, directory);
    Fault.EOPNOTSUPP.when(folder instanceof Inherited);
    Fault.ENOTDIR.when(!(folder instanceof OpenedFolder));
    return tree.locate(folder.anchor(), name);
  }

  private void setTimes(Arguments a) throws Refusal, Failure {
    NewTimes times = NewTimes.of(a, Instant.now());
    if (times.accessed() != null || times.modified() != null) {
      Location place =
          a.isNull(1)
              ? FileTree.locate(PortableDescriptor.fileOf(a.context.m, a.descriptor(0)))
              : locate(a, 0);
      boolean follows = follows(a.number(3));
      tree.modes.setTimes(
          place, tree.facts(place, follows), follows, times.accessed(), times.modified());
    }
  }

  private static long fcntl(Opened file, Arguments a) throws Refusal, Failure {
    return switch (a.number(1)) {
      case F_DUPFD, Linux.F_DUPFD_CLOEXEC -> ControlCalls.duplicate(a, a.word(2));
      case F_GETFD -> 1; // No descriptor passes to a child by itself.
      case F_SETFD -> 0;
      case Linux.F_GETFL -> file.flags();
      case F_SETFL -> {
        file.setFlags(a.number(2));
        yield 0;
      }
      default -> -Errno.ENOSYS;
    };
  }

  /**
   * A waiter keeps its thread, as in Go. A simulated M may not wait, and asks to be called again.
   */
  private long flock(Opened file, Arguments a) throws Failure {
    GoRuntime runtime = a.context.machine.runtime();
    file.hold(); // Or a lock that came after a close would never be given up.
    try {
      while (true) {
        try {
          tree.locks.lock(file, a.number(1) & ~LOCK_NB);
          return 0;
        } catch (Failure failure) {
          if (failure.errno != Errno.EAGAIN || (a.word(1) & LOCK_NB) != 0 || runtime.hasEnded()) {
            throw failure;
          } else if (runtime.isSimulated()) {
            a.context.m.retryCall();
            throw failure;
          }
          tree.locks.awaitChange(LOCK_GLANCE_MILLIS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return -Errno.EINTR;
    } finally {
      file.release();
    }
  }
}
