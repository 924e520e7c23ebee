package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.stdlib.world.Disk;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Status;
import dev.gmpgo.stdlib.world.User;
import dev.gmpgo.vm.value.Str;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@link World}'s view of Linux. It opens files only to read them, and keeps none open. */
final class HostDisk implements Disk {
  private static final int O_NOFOLLOW = 0x20000;
  private static final int O_NOATIME = 0x40000;
  private static final int STATFS_BYTES = 120;
  private static final int STATFS_FLAGS_OFFSET = 80;
  private static final int ST_RDONLY = 1;
  private static final int BLOCK_BYTES = 1 << 15;
  private static final int DIRENT_LENGTH_OFFSET = 16;
  private static final int DIRENT_NAME_OFFSET = 19;
  private static final String TCP_LISTEN = "0A";

  /** The types of proc, sysfs, devpts, cgroup, cgroup2, debugfs, tracefs and mqueue. */
  private static final Set<Integer> KERNEL_TYPES =
      Set.of(0x9fa0, 0x62656572, 0x1cd1, 0x27e0eb, 0x63677270, 0x64626720, 0x74726163, 0x19800202);

  /** What each file in /proc has said. It is asked once, so that a run sees one host. */
  private final Map<String, List<String>> reports = new HashMap<>();

  @Override
  public @Nullable Status status(String path) throws Failure {
    try {
      return new Status(FileStatus.ofName(text(path)).asStat());
    } catch (Refusal refusal) {
      if (refusal.result != -Errno.ENOENT) {
        checked(refusal.result);
      }
      return null;
    }
  }

  @Override
  public List<String> names(String directory) throws Failure {
    List<String> names = new ArrayList<>();
    long fd = open(directory);
    try (Scratch scratch = new Scratch()) {
      long block = scratch.reserve(BLOCK_BYTES);
      for (long size; (size = checked(SystemCall.GETDENTS64.make(fd, block, BLOCK_BYTES))) > 0; ) {
        ByteBuffer entries =
            ByteBuffer.wrap(Scratch.bytesAt(block, size)).order(ByteOrder.LITTLE_ENDIAN);
        String text = new String(entries.array(), ISO_8859_1);
        for (int at = 0; at < size; at += entries.getChar(at + DIRENT_LENGTH_OFFSET)) {
          int start = at + DIRENT_NAME_OFFSET;
          names.add(text.substring(start, text.indexOf('\0', start)));
        }
      }
    } finally {
      SystemCall.CLOSE.makeOnce(fd);
    }
    names.removeAll(List.of(".", ".."));
    return names;
  }

  @Override
  public String target(String link) throws Failure {
    try (Scratch scratch = new Scratch()) {
      long target = scratch.reserve(Linux.PATH_MAX);
      long length =
          checked(
              SystemCall.READLINKAT.make(
                  Linux.AT_FDCWD, scratch.text(text(link)), target, Linux.PATH_MAX));
      return new String(Scratch.bytesAt(target, length), ISO_8859_1);
    }
  }

  @Override
  public void read(String path, long offset, ByteBuffer into) throws Failure {
    long fd = open(path);
    try (Scratch scratch = new Scratch()) {
      long buffer = scratch.reserve(into.remaining());
      for (long at = offset, count = 1; into.hasRemaining() && count > 0; at += count) {
        count = checked(SystemCall.PREAD64.make(fd, buffer, into.remaining(), at));
        into.put(Scratch.bytesAt(buffer, count));
      }
    } finally {
      SystemCall.CLOSE.makeOnce(fd);
    }
  }

  /** Only its owner may spare a file the new time of access. */
  private static long open(String path) throws Failure {
    try (Scratch scratch = new Scratch()) {
      long name = scratch.text(text(path));
      long flags = Linux.openFlags(O_NOFOLLOW | Linux.O_NONBLOCK);
      long fd = SystemCall.OPENAT.make(Linux.AT_FDCWD, name, flags | O_NOATIME);
      fd = fd == -Errno.EPERM ? SystemCall.OPENAT.make(Linux.AT_FDCWD, name, flags) : fd;
      if (fd < 0) { // The world's own checks have passed, so the program would have got further.
        throw Failure.unmodelled("need " + text(path) + ", which cannot be read");
      }
      return fd;
    }
  }

  @Override
  public Mount mount(String directory) throws Failure {
    try (Scratch scratch = new Scratch()) {
      long status = scratch.reserve(STATFS_BYTES);
      checked(SystemCall.STATFS.make(scratch.text(text(directory)), status));
      if (KERNEL_TYPES.contains(Scratch.intAt(status))) {
        return Mount.KERNEL;
      }
      return (Scratch.intAt(status + STATFS_FLAGS_OFFSET) & ST_RDONLY) != 0
          ? Mount.READ_ONLY
          : Mount.WRITABLE;
    }
  }

  @Override
  public User user() throws Failure {
    Set<Integer> groups = new HashSet<>();
    long count = checked(SystemCall.GETGROUPS.make(0));
    try (Scratch scratch = new Scratch()) {
      long list = scratch.reserve(count * Integer.BYTES);
      checked(SystemCall.GETGROUPS.make(count, list));
      for (long i = 0; i < count; i++) {
        groups.add(Scratch.intAt(list + i * Integer.BYTES));
      }
    }
    return new User((int) SystemCall.GETEUID.make(), (int) SystemCall.GETEGID.make(), groups);
  }

  /** The system call would change it. */
  @Override
  public int umask() throws Failure {
    for (String line : report("/proc/self/status")) {
      if (line.startsWith("Umask:")) {
        return Integer.parseInt(line.substring("Umask:".length()).strip(), 8);
      }
    }
    throw Failure.unmodelled("need the mask of file modes, which /proc does not give");
  }

  @Override
  public boolean serves(int port, boolean connections) {
    String table = connections ? "/proc/net/tcp" : "/proc/net/udp";
    for (String version : List.of("", "6")) {
      for (String line : report(table + version)) {
        String[] columns = line.strip().split(" +", -1);
        if (columns.length > 3
            && columns[1].endsWith(String.format(":%04X", port))
            && (!connections || columns[3].equals(TCP_LISTEN))) {
          return true;
        }
      }
    }
    return false;
  }

  private List<String> report(String file) {
    return reports.computeIfAbsent(file, HostDisk::linesOf);
  }

  private static List<String> linesOf(String file) {
    try {
      return Files.readAllLines(Path.of(file), ISO_8859_1);
    } catch (IOException absent) {
      return List.of();
    }
  }

  private static Str text(String path) {
    return new Str(path.getBytes(ISO_8859_1));
  }

  private static long checked(long result) throws Failure {
    if (result < 0) {
      throw new Failure((int) -result);
    }
    return result;
  }
}
