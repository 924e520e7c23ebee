package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.stdlib.portable.JdkDisk;
import dev.gmpgo.stdlib.world.Attributes;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.stdlib.world.FileSystem;
import dev.gmpgo.stdlib.world.Node;
import dev.gmpgo.stdlib.world.OpenFile;
import dev.gmpgo.stdlib.world.StoredFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries the system calls on files to the {@link World}. */
final class WorldFileCalls {
  private static final int RENAME_NOREPLACE = 1;

  /** On Linux these are links into /proc. */
  private static final List<String> STREAMS = List.of("/dev/stdin", "/dev/stdout", "/dev/stderr");

  private final WorldKernel kernel;
  private final FileSystem files;
  private final Attributes attributes;

  WorldFileCalls(WorldKernel kernel) {
    this.kernel = kernel;
    files = kernel.world.files;
    attributes = files.attributes;
  }

  long byName(SystemCall call, Arguments a) throws Refusal, Failure {
    switch (call) {
      case OPENAT -> {
        Descriptors descriptors = Descriptors.of(a.context);
        return descriptors.get(STREAMS.indexOf(path(a, 1))) instanceof StreamDescriptor stream
                && stream.hostFd == Descriptor.NOT_ON_HOST
            ? descriptors.add(stream.duplicate())
            : kernel.add(files.open(start(a, 0), path(a, 1), a.number(2), a.number(3)));
      }
      case READLINKAT -> {
        return a.storeTarget(
            JdkDisk.toProgram(
                kernel.system, attributes.target(find(a, Linux.AT_SYMLINK_NOFOLLOW))));
      }
      case GETCWD -> {
        String name = JdkDisk.toProgram(kernel.system, files.paths.nameOfCurrent());
        return FileCalls.giveDirectory(a, name.getBytes(ISO_8859_1));
      }
      case UMASK -> {
        return files.setUmask(a.number(0));
      }
      case NEWFSTATAT -> a.store(2, find(a, a.number(3)).status.asStat());
      case FACCESSAT -> attributes.requireAccess(find(a, 0), a.number(2));
      case FACCESSAT2 -> attributes.requireAccess(find(a, a.number(3)), a.number(2));
      case CHDIR -> files.paths.enter(files.paths.find(null, path(a, 0), true));
      case MKDIRAT -> files.makeDirectory(start(a, 0), path(a, 1), a.number(2));
      case UNLINKAT -> {
        Refusal.unless((a.number(2) & ~Linux.AT_REMOVEDIR) != 0 ? -Errno.EINVAL : 0);
        if (a.number(2) == Linux.AT_REMOVEDIR) {
          files.removeDirectory(start(a, 0), path(a, 1));
        } else {
          files.unlink(start(a, 0), path(a, 1));
        }
      }
      case RENAMEAT, RENAMEAT2 -> {
        int flags = call == SystemCall.RENAMEAT ? 0 : a.number(4);
        if ((flags & ~RENAME_NOREPLACE) != 0) {
          throw WorldKernel.unmodelled(call);
        }
        files.rename(start(a, 0), path(a, 1), start(a, 2), path(a, 3), flags == 0);
      }
      case LINKAT ->
          files.link(
              find(a, (a.number(4) & Linux.AT_SYMLINK_FOLLOW) == 0 ? Linux.AT_SYMLINK_NOFOLLOW : 0),
              start(a, 2),
              path(a, 3));
      case SYMLINKAT -> files.makeSymbolicLink(path(a, 0), start(a, 1), path(a, 2));
      case FCHMODAT -> attributes.setMode(find(a, 0), a.number(2));
      case FCHMODAT2 -> attributes.setMode(find(a, a.number(3)), a.number(2));
      case FCHOWNAT -> attributes.setOwner(find(a, a.number(4)), a.number(2), a.number(3));
      case UTIMENSAT -> setTimes(a);
      case TRUNCATE -> {
        Refusal.unless(a.word(1) < 0 ? -Errno.EINVAL : 0);
        attributes.truncate(files.paths.find(null, path(a, 0), true), a.word(1));
      }
      default -> throw WorldKernel.unmodelled(call);
    }
    return 0;
  }

  long onFile(SystemCall call, OpenFile file, Arguments a) throws Refusal, Failure {
    switch (call) {
      case LSEEK -> {
        return file.seek(a.word(1), a.number(2));
      }
      case PREAD64, GETDENTS64 -> {
        Refusal.unless(call == SystemCall.PREAD64 && a.word(3) < 0 ? -Errno.EINVAL : 0);
        ByteBuffer into = ByteBuffer.wrap(a.load(1, a.word(2)));
        int count =
            call == SystemCall.PREAD64
                ? file.readAt(a.word(3), into)
                : stored(file, Fault.ENOTDIR).list(into);
        a.store(1, Arrays.copyOf(into.array(), count));
        return count;
      }
      case PWRITE64 -> {
        Refusal.unless(a.word(3) < 0 ? -Errno.EINVAL : 0);
        return file.writeAt(a.word(3), ByteBuffer.wrap(a.load(1, a.word(2))));
      }
      case FSTAT -> a.store(1, file.node().status.asStat());
      case FSYNC, FDATASYNC -> stored(file, Fault.EINVAL);
      case FADVISE64 -> Refusal.unless(file.isStream() ? -Errno.ESPIPE : 0);
      case FTRUNCATE -> stored(file, Fault.EINVAL).truncate(a.word(1));
      case FALLOCATE -> {
        if (a.word(1) != 0 || !(file instanceof StoredFile stored)) {
          throw WorldKernel.unmodelled(call);
        }
        stored.allocate(a.word(2), a.word(3));
      }
      case FCHMOD -> attributes.setMode(file.node(), a.number(1));
      case FCHOWN -> attributes.setOwner(file.node(), a.number(1), a.number(2));
      case FCHDIR -> files.paths.enter(file.node());
      default -> throw WorldKernel.unmodelled(call);
    }
    return 0;
  }

  private static StoredFile stored(OpenFile file, Fault otherwise) throws Failure {
    if (file instanceof StoredFile stored) {
      return stored;
    }
    throw otherwise.failure();
  }

  private void setTimes(Arguments a) throws Refusal, Failure {
    NewTimes times = NewTimes.of(a, kernel.now());
    if (times.accessed() != null || times.modified() != null) {
      Node node = a.isNull(1) ? opened(a, 0) : find(a, a.number(3));
      attributes.setTimes(node, times.accessed(), times.modified(), times.isTouch());
    }
  }

  /** The file that the first two arguments name. */
  private Node find(Arguments a, int flags) throws Refusal, Failure {
    if ((flags & Linux.AT_EMPTY_PATH) != 0 && path(a, 1).isEmpty()) {
      return a.number(0) == Linux.AT_FDCWD ? files.paths.current() : opened(a, 0);
    }
    return files.paths.find(start(a, 0), path(a, 1), (flags & Linux.AT_SYMLINK_NOFOLLOW) == 0);
  }

  /** Where the name after argument {@code i} starts from. */
  private @Nullable Node start(Arguments a, int i) throws Refusal, Failure {
    String path = path(a, i + 1);
    return a.number(i) == Linux.AT_FDCWD || path.isEmpty() || path.startsWith("/")
        ? null
        : opened(a, i);
  }

  private static Node opened(Arguments a, int i) throws Refusal, Failure {
    if (a.descriptor(i) instanceof WorldDescriptor descriptor) {
      Refusal.unless(descriptor.isClosed() ? -Errno.CLOSED : 0);
      return descriptor.file.node();
    }
    throw (a.descriptor(i).hostFd == Descriptor.NO_FILE ? Fault.EBADF : Fault.ENOTDIR).failure();
  }

  private String path(Arguments a, int i) throws Refusal {
    return JdkDisk.toWorld(kernel.system, a.name(i));
  }
}
