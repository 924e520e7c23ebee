package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.portable.JdkDisk;
import dev.gmpgo.stdlib.world.Disk;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Str;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The host, as far as the program has leave to use it: through Linux where that can be reached, and
 * otherwise through the JDK.
 */
final class HostKernel implements Kernel {
  /** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
  private static final int WRITING_FLAGS = 0x1 | 0x2 | 0x40 | 0x200;

  /** Ours, as in package internal/posix: a flag that says that the socket is going to listen. */
  private static final int SOCK_LISTENER = 0x100;

  private static final Str DEV_NULL = Str.of("/dev/null");

  private static final Function<Machine, HostKernel> FACTORY =
      new Function<>() {
        @Override
        public HostKernel apply(Machine machine) {
          return new HostKernel(machine.config().workingDirectory());
        }
      };

  private final Path start;

  /** Not chosen until it is needed, since that loads JNA. */
  private volatile @Nullable Kernel chosen;

  private HostKernel(Path start) {
    this.start = start;
  }

  static HostKernel of(Machine machine) {
    return machine.service(HostKernel.class, FACTORY);
  }

  private Kernel chosen() {
    Kernel kernel = chosen;
    if (kernel == null) {
      synchronized (this) {
        kernel =
            chosen != null ? chosen : isLinux() ? new LinuxKernel() : new PortableKernel(start);
        chosen = kernel;
      }
    }
    return kernel;
  }

  private boolean isLinux() {
    return start.getFileSystem().equals(FileSystems.getDefault()) && Linux.isReachable();
  }

  /** Null on Linux. */
  @Nullable PortableKernel portable() {
    return chosen() instanceof PortableKernel portable ? portable : null;
  }

  Disk disk() {
    return isLinux() ? new HostDisk() : new JdkDisk(start.getFileSystem());
  }

  @Override
  public long make(SystemCall call, Arguments arguments) throws Refusal {
    Context context = arguments.context;
    Refusal.unless(call.refusal(context));
    return switch (call) {
      case CLOSE -> Descriptors.of(context).close(arguments.descriptor(0));
      case READ -> FileCalls.read(arguments);
      case WRITE -> FileCalls.write(arguments);
      case DUP -> ControlCalls.duplicate(arguments, 0);
      case DUP2, DUP3 -> ControlCalls.duplicateOnto(call, arguments);
      case GETPID -> SelfNatives.Getpid();
      // A program that may not see files does not learn where the host is.
      case GETCWD ->
          Permit.files(context) < 0
              ? FileCalls.giveDirectory(arguments, new byte[] {'/'})
              : chosen().make(call, arguments);
      case OPENAT -> {
        Refusal.unless(leaveToOpen(arguments));
        yield chosen().make(call, arguments);
      }
      case SOCKET -> {
        long type = arguments.word(1);
        String deed = (type & SOCK_LISTENER) != 0 ? "listen on a socket" : "open a socket";
        Refusal.unless(Permit.network(context, deed));
        Refusal.unless(arguments.word(0) == Linux.AF_UNIX ? Permit.files(context) : 0);
        arguments.set(1, type & ~SOCK_LISTENER);
        yield chosen().make(call, arguments);
      }
      default -> chosen().make(call, arguments);
    };
  }

  private static long leaveToOpen(Arguments arguments) throws Refusal {
    Context context = arguments.context;
    if (Str.equal(arguments.text(1), DEV_NULL)) { // What a child gets for a stream that is not set.
      return Math.max(Permit.files(context), Permit.processes(context));
    }
    return (arguments.word(2) & WRITING_FLAGS) != 0
        ? Permit.changeFiles(context, "write a file")
        : Permit.files(context);
  }
}
