package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.stdlib.world.Attributes;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.stdlib.world.FileSystem;
import dev.gmpgo.stdlib.world.Node;
import dev.gmpgo.stdlib.world.OpenFile;
import dev.gmpgo.stdlib.world.StoredFile;
import dev.gmpgo.vm.value.Str;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries the system calls on files to the {@link World}. */
final class WorldFileCalls {
  private static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final int AT_REMOVEDIR = 0x200;
  private static final int AT_SYMLINK_FOLLOW = 0x400;
  private static final int AT_EMPTY_PATH = 0x1000;
  private static final int RENAME_NOREPLACE = 1;
  private static final long UTIME_NOW = (1 << 30) - 1;
  private static final long UTIME_OMIT = (1 << 30) - 2;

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
            : kernel.add(files.open(start(a, 0), path(a, 1), number(a, 2), number(a, 3)));
      }
      case READLINKAT -> {
        byte[] target = attributes.target(find(a, AT_SYMLINK_NOFOLLOW)).getBytes(ISO_8859_1);
        Refusal.unless(number(a, 3) <= 0 ? -Errno.EINVAL : 0);
        int length = Math.min(target.length, number(a, 3));
        a.store(2, Arrays.copyOf(target, length));
        return length;
      }
      case GETCWD -> {
        byte[] name = (files.paths.nameOfCurrent() + "\0").getBytes(ISO_8859_1);
        Refusal.unless(name.length > a.word(1) ? -Errno.ERANGE : 0);
        a.store(0, name);
        return name.length;
      }
      case UMASK -> {
        return files.setUmask(number(a, 0));
      }
      case NEWFSTATAT -> a.store(2, find(a, number(a, 3)).status.asStat());
      case FACCESSAT -> attributes.requireAccess(find(a, 0), number(a, 2));
      case FACCESSAT2 -> attributes.requireAccess(find(a, number(a, 3)), number(a, 2));
      case CHDIR -> files.paths.enter(files.paths.find(null, path(a, 0), true));
      case MKDIRAT -> files.makeDirectory(start(a, 0), path(a, 1), number(a, 2));
      case UNLINKAT -> {
        Refusal.unless((number(a, 2) & ~AT_REMOVEDIR) != 0 ? -Errno.EINVAL : 0);
        if (number(a, 2) == AT_REMOVEDIR) {
          files.removeDirectory(start(a, 0), path(a, 1));
        } else {
          files.unlink(start(a, 0), path(a, 1));
        }
      }
      case RENAMEAT, RENAMEAT2 -> {
        int flags = call == SystemCall.RENAMEAT ? 0 : number(a, 4);
        if ((flags & ~RENAME_NOREPLACE) != 0) {
          throw WorldKernel.unmodelled(call);
        }
        files.rename(start(a, 0), path(a, 1), start(a, 2), path(a, 3), flags == 0);
      }
      case LINKAT ->
          files.link(
              find(a, (number(a, 4) & AT_SYMLINK_FOLLOW) == 0 ? AT_SYMLINK_NOFOLLOW : 0),
              start(a, 2),
              path(a, 3));
      case SYMLINKAT -> files.makeSymbolicLink(path(a, 0), start(a, 1), path(a, 2));
      case FCHMODAT -> attributes.setMode(find(a, 0), number(a, 2));
      case FCHMODAT2 -> attributes.setMode(find(a, number(a, 3)), number(a, 2));
      case FCHOWNAT -> attributes.setOwner(find(a, number(a, 4)), number(a, 2), number(a, 3));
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
        return file.seek(a.word(1), number(a, 2));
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
      case FCHMOD -> attributes.setMode(file.node(), number(a, 1));
      case FCHOWN -> attributes.setOwner(file.node(), number(a, 1), number(a, 2));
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
    ByteBuffer times =
        a.isNull(2)
            ? WorldKernel.fields(32).putLong(8, UTIME_NOW).putLong(24, UTIME_NOW)
            : ByteBuffer.wrap(a.load(2, 32)).order(ByteOrder.LITTLE_ENDIAN);
    if (times.getLong(8) != UTIME_OMIT || times.getLong(24) != UTIME_OMIT) {
      Node node = a.isNull(1) ? opened(a, 0) : find(a, number(a, 3));
      boolean isTouch = times.getLong(8) == UTIME_NOW && times.getLong(24) == UTIME_NOW;
      attributes.setTimes(node, time(times, 0), time(times, 16), isTouch);
    }
  }

  private @Nullable Instant time(ByteBuffer times, int at) throws Refusal, Failure {
    long seconds = times.getLong(at);
    long nanos = times.getLong(at + 8);
    if (nanos == UTIME_OMIT || nanos == UTIME_NOW) {
      return nanos == UTIME_OMIT ? null : kernel.now();
    } else if (nanos < 0 || nanos > 999_999_999) {
      throw new Refusal(-Errno.EINVAL);
    } else if (seconds < Instant.MIN.getEpochSecond() || seconds > Instant.MAX.getEpochSecond()) {
      throw WorldKernel.unmodelled(SystemCall.UTIMENSAT);
    }
    return Instant.ofEpochSecond(seconds, nanos);
  }

  /** The file that the first two arguments name. */
  private Node find(Arguments a, int flags) throws Refusal, Failure {
    if ((flags & AT_EMPTY_PATH) != 0 && path(a, 1).isEmpty()) {
      return number(a, 0) == Linux.AT_FDCWD ? files.paths.current() : opened(a, 0);
    }
    return files.paths.find(start(a, 0), path(a, 1), (flags & AT_SYMLINK_NOFOLLOW) == 0);
  }

  /** Where the name after argument {@code i} starts from. */
  private static @Nullable Node start(Arguments a, int i) throws Refusal, Failure {
    String path = path(a, i + 1);
    return number(a, i) == Linux.AT_FDCWD || path.isEmpty() || path.startsWith("/")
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

  private static String path(Arguments a, int i) throws Refusal {
    Str text = a.text(i);
    return new String(text.bytes, text.offset, text.length, ISO_8859_1);
  }

  private static int number(Arguments a, int i) {
    return (int) a.word(i);
  }
}
