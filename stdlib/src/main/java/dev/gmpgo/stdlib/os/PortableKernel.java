package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.stdlib.portable.Account;
import dev.gmpgo.stdlib.portable.FileTree;
import dev.gmpgo.stdlib.portable.JdkSocket;
import dev.gmpgo.stdlib.portable.Opened;
import dev.gmpgo.stdlib.world.Failure;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The kernel of a host whose system calls cannot be made. Any call not here fails with ENOSYS. */
final class PortableKernel implements Kernel {
  private static final int CLOCK_REALTIME = 0;
  private static final int UTSNAME_FIELD_BYTES = 65;

  final FileTree tree;
  final PortableChildren children;
  private final PortableFileCalls files;
  private final PortableSocketCalls sockets;

  PortableKernel(Path workingDirectory) {
    tree = new FileTree(workingDirectory);
    files = new PortableFileCalls(tree);
    children = new PortableChildren(tree);
    sockets = new PortableSocketCalls(tree);
  }

  @Override
  public long make(SystemCall call, Arguments a) throws Refusal {
    try {
      if (call.parameters.isEmpty() || !call.parameters.get(0).equals("fd")) {
        return withoutFile(call, a);
      }
      Descriptor descriptor = a.descriptor(0);
      if (descriptor.hostFd == Descriptor.NO_FILE || descriptor.isClosed()) {
        return descriptor.hostFd == Descriptor.NO_FILE ? -Errno.EBADF : -Errno.CLOSED;
      }
      Opened file = PortableDescriptor.fileOf(a.context.m, descriptor);
      return switch (call) {
        case BIND,
            LISTEN,
            CONNECT,
            ACCEPT4,
            SHUTDOWN,
            GETSOCKNAME,
            GETPEERNAME,
            SETSOCKOPT,
            GETSOCKOPT ->
            file instanceof JdkSocket socket ? sockets.onSocket(call, socket, a) : -Errno.ENOTSOCK;
        default -> files.onFile(call, file, a);
      };
    } catch (Failure failure) {
      return -failure.errno;
    }
  }

  private long withoutFile(SystemCall call, Arguments a) throws Refusal, Failure {
    return switch (call) {
      case OPENAT, PIPE2, SOCKET -> create(call, a);
      case WAIT4 -> children.await(a);
      case KILL -> children.signal(a.number(0), a.number(1));
      case GETPPID -> ProcessHandle.current().parent().map(ProcessHandle::pid).orElse(0L);
      case GETUID, GETEUID -> Account.user().id();
      case GETGID, GETEGID -> Account.user().group();
      case GETGROUPS -> getgroups(a);
      case UNAME -> uname(a);
      case GETRANDOM -> {
        byte[] bytes = a.load(0, a.word(1));
        new SecureRandom().nextBytes(bytes);
        a.store(0, bytes);
        yield bytes.length;
      }
      case GETTIMEOFDAY -> a.storeTime(0, Instant.now(), 1000);
      case CLOCK_GETTIME ->
          a.word(0) == CLOCK_REALTIME ? a.storeTime(1, Instant.now(), 1) : -Errno.ENOSYS;
      default -> files.byName(call, a);
    };
  }

  /** The calls that take descriptors, of which dropped files may hold too many. */
  private long create(SystemCall call, Arguments a) throws Refusal {
    Descriptors descriptors = Descriptors.of(a.context);
    DroppedFiles dropped = descriptors.dropped();
    if (dropped.isCollectionDue(descriptors.count())) {
      return -Errno.CROWDED;
    }
    long result;
    try {
      result = call == SystemCall.SOCKET ? sockets.open(a) : files.byName(call, a);
    } catch (Failure failure) {
      result = -failure.errno;
    }
    return dropped.mayCollectionHelp(result) ? -Errno.CROWDED : result;
  }

  private static long getgroups(Arguments a) throws Refusal {
    Set<Integer> groups = new TreeSet<>(Account.user().otherGroups());
    if (a.word(0) != 0) {
      Refusal.unless(a.word(0) < groups.size() ? -Errno.EINVAL : 0);
      ByteBuffer list = ByteBuffer.allocate(groups.size() * Integer.BYTES);
      groups.forEach(list.order(ByteOrder.LITTLE_ENDIAN)::putInt);
      a.store(1, list.array());
    }
    return groups.size();
  }

  private static long uname(Arguments a) throws Refusal, Failure {
    List<String> fields =
        List.of(
            System.getProperty("os.name"),
            Account.hostName(),
            System.getProperty("os.version"),
            "",
            System.getProperty("os.arch"),
            "");
    ByteBuffer all = ByteBuffer.allocate(fields.size() * UTSNAME_FIELD_BYTES);
    for (String field : fields) {
      all.put(Arrays.copyOf(field.getBytes(UTF_8), UTSNAME_FIELD_BYTES - 1)).put((byte) 0);
    }
    a.store(0, all.array());
    return 0;
  }
}
