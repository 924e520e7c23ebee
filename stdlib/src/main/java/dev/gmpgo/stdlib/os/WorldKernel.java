package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.netpoll.Poller;
import dev.gmpgo.runtime.sched.Picker;
import dev.gmpgo.stdlib.portable.JdkDisk;
import dev.gmpgo.stdlib.world.EmptyDisk;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.OpenFile;
import dev.gmpgo.stdlib.world.Pipe;
import dev.gmpgo.stdlib.world.StoredFile;
import dev.gmpgo.stdlib.world.Surroundings;
import dev.gmpgo.stdlib.world.World;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The kernel of a machine that has a {@link World} of its own. Only the calls listed here go on to
 * * the host, and they change nothing there. Any other that the world lacks ends the machine.
 */
final class WorldKernel implements Kernel, Surroundings {
  private static final int F_DUPFD = 0;
  private static final int F_GETFD = 1;
  private static final int F_SETFD = 2;
  private static final int F_SETFL = 4;
  private static final int F_GETLK = 5;
  private static final int F_SETLK = 6;
  private static final int F_SETLKW = 7;
  private static final int F_GETPIPE_SZ = 1032;
  private static final int F_UNLCK = 2;
  private static final int FLOCK_BYTES = 32;
  private static final int LOCK_NB = 4;
  private static final int TCGETS = 0x5401;
  private static final int TIOCGWINSZ = 0x5413;
  private static final int CLOCK_REALTIME = 0;

  final World world;
  final FileSystem system;
  final Poller poller = new WorldDescriptor.IdlePoller();

  private final Machine machine;
  private final HostKernel host;
  private final WorldFileCalls files;
  private final WorldSocketCalls sockets;

  /** That of the native in progress. */
  private @Nullable Context context;

  WorldKernel(Machine machine) {
    this.machine = machine;
    byte[] directory =
        HostText.encode(machine.config().workingDirectory().toAbsolutePath().toString());
    host = HostKernel.of(machine);
    system = machine.config().workingDirectory().getFileSystem();
    String start = JdkDisk.toWorld(system, new String(directory, ISO_8859_1));
    world =
        machine.config().reaches(Resource.FILES)
            ? new World(host.disk(), this, start)
            : new World(new EmptyDisk(), this, "/");
    files = new WorldFileCalls(this);
    sockets = new WorldSocketCalls(this);
  }

  /** Every native that may change the world begins with this. */
  void enter(Context caller) {
    context = caller;
  }

  Context context() {
    return requireNonNull(context);
  }

  boolean hasEnded() {
    return machine.runtime().hasEnded();
  }

  @Override
  public long make(SystemCall call, Arguments arguments) throws Refusal {
    enter(arguments.context);
    try {
      if (call.parameters.isEmpty() || !call.parameters.get(0).equals("fd")) {
        return withoutFile(call, arguments);
      } else if (arguments.descriptor(0) instanceof WorldDescriptor file) {
        return file.isClosed() ? -Errno.CLOSED : onFile(call, file, arguments);
      } else if (arguments.descriptor(0).hostFd >= 0) {
        throw Failure.unmodelled("use a file that it has inherited");
      }
      return host.make(call, arguments); // A stream that Linux lacks, or no file at all.
    } catch (Failure failure) {
      return result(failure);
    }
  }

  long result(Failure failure) {
    if (failure.deed != null) {
      Quarantine.forbids(context(), failure.deed);
    }
    return -failure.errno;
  }

  static Failure unmodelled(SystemCall call) {
    return Failure.unmodelled("make the system call " + call.name().toLowerCase(Locale.ROOT));
  }

  int add(OpenFile file) {
    return Descriptors.of(context()).add(new WorldDescriptor(this, file));
  }

  long addPair(OpenFile first, OpenFile second, Arguments arguments, int at) throws Refusal {
    arguments.store(at, Arguments.fields(8).putInt(add(first)).putInt(add(second)).array());
    return 0;
  }

  private long withoutFile(SystemCall call, Arguments arguments) throws Refusal, Failure {
    return switch (call) {
      case GETPID,
          GETTID,
          GETPPID,
          GETPGID,
          GETSID,
          GETUID,
          GETEUID,
          GETGID,
          GETEGID,
          GETGROUPS,
          GETRLIMIT,
          GETRUSAGE,
          GETPRIORITY,
          UNAME,
          SYSINFO ->
          host.make(call, arguments);
      // There is no child to wait for, and the quarantine stops the rest from changing anything.
      case WAIT4, WAITID, KILL, PRLIMIT64 -> host.make(call, arguments);
      case GETRANDOM -> {
        byte[] bytes = arguments.load(0, arguments.word(1));
        fillRandomly(ByteBuffer.wrap(bytes));
        arguments.store(0, bytes);
        yield bytes.length;
      }
      case GETTIMEOFDAY -> arguments.storeTime(0, now(), 1000);
      case CLOCK_GETTIME -> {
        if (arguments.word(0) != CLOCK_REALTIME) {
          throw unmodelled(call);
        }
        yield arguments.storeTime(1, now(), 1);
      }
      case PIPE2 -> {
        int flags = (int) arguments.word(1);
        if ((flags & ~(Linux.O_NONBLOCK | Linux.O_CLOEXEC)) != 0) {
          throw unmodelled(call);
        }
        Pipe pipe = new Pipe(world, flags);
        yield addPair(pipe.reader, pipe.writer, arguments, 0);
      }
      case SOCKET, SOCKETPAIR ->
          machine.config().reaches(Resource.NETWORK)
              ? sockets.open(call, arguments)
              : -Errno.EACCES;
      default -> files.byName(call, arguments);
    };
  }

  private long onFile(SystemCall call, WorldDescriptor descriptor, Arguments arguments)
      throws Refusal, Failure {
    return switch (call) {
      // These only work on the table of descriptors, or through the descriptor.
      case CLOSE, DUP, DUP2, DUP3, READ, WRITE -> host.make(call, arguments);
      case FCNTL -> fcntl(descriptor.file, arguments);
      case FLOCK -> flock(descriptor.file, (int) arguments.word(1));
      case IOCTL -> {
        if (arguments.word(1) != TCGETS && arguments.word(1) != TIOCGWINSZ) {
          throw unmodelled(call);
        }
        yield -Errno.ENOTTY;
      }
      case BIND,
          LISTEN,
          CONNECT,
          ACCEPT4,
          SHUTDOWN,
          GETSOCKNAME,
          GETPEERNAME,
          SETSOCKOPT,
          GETSOCKOPT,
          SENDTO,
          RECVFROM ->
          sockets.onSocket(call, descriptor, arguments);
      default -> files.onFile(call, descriptor.file, arguments);
    };
  }

  private long flock(OpenFile file, int how) throws Failure {
    if (!(file instanceof StoredFile stored)) {
      throw unmodelled(SystemCall.FLOCK);
    }
    try {
      stored.lock(how & ~LOCK_NB);
      return 0;
    } catch (Failure failure) {
      if (failure.errno == Errno.EAGAIN && (how & LOCK_NB) == 0) {
        if (WorldNatives.isExplored(context())) {
          return -WorldDescriptor.UNREADABLE;
        }
        context().m.retryCall();
      }
      return -failure.errno;
    }
  }

  private static long fcntl(OpenFile file, Arguments arguments) throws Refusal, Failure {
    int command = (int) arguments.word(1);
    switch (command) {
      case F_DUPFD, Linux.F_DUPFD_CLOEXEC -> {
        return ControlCalls.duplicate(arguments, arguments.word(2));
      }
      case F_GETFD -> {
        return 1; // As on the host, no descriptor passes to a child by itself.
      }
      case Linux.F_GETFL -> {
        return file.flags();
      }
      case F_GETPIPE_SZ -> {
        return file.subject() instanceof Pipe ? Pipe.CAPACITY : -Errno.EBADF;
      }
      case F_SETFD -> {}
      case F_SETFL -> file.setFlags((int) arguments.word(2));
      // These locks keep out only other processes, and the world has none.
      case F_GETLK -> arguments.store(2, Arguments.fields(2).putShort((short) F_UNLCK).array());
      case F_SETLK, F_SETLKW -> {
        int kind = arguments.load(2, FLOCK_BYTES)[0];
        if (kind != F_UNLCK && !file.isOpenTo(kind != 0)) {
          return -Errno.EBADF;
        }
      }
      default -> throw Failure.unmodelled("give fcntl the command " + command);
    }
    return 0;
  }

  /** What the call works on, or null if no other goroutine could tell when it was made. */
  @Nullable Object subject(SystemCall call, Arguments arguments) {
    String first = call.parameters.isEmpty() ? "" : call.parameters.get(0);
    if (first.equals("dir")
        || first.equals("path")
        || call == SystemCall.SYMLINKAT
        || call == SystemCall.GETCWD
        || call == SystemCall.UMASK) {
      return world.files;
    }
    return switch (call) {
      case FCNTL, IOCTL, GETSOCKNAME, GETPEERNAME, SETSOCKOPT, GETSOCKOPT, FSYNC, FDATASYNC -> null;
      default ->
          first.equals("fd") && arguments.descriptor(0) instanceof WorldDescriptor file
              ? file.file.subject()
              : null;
    };
  }

  @Override
  public Instant now() {
    return Instant.ofEpochSecond(0, machine.runtime().wallNanos());
  }

  @Override
  public int choose(int count) {
    Picker picker = context().m.picker;
    return picker == null ? 0 : picker.choose(count);
  }

  @Override
  public void fillRandomly(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      bytes.put((byte) context().m.random());
    }
  }
}
