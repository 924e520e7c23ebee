package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import java.util.List;

/** The system calls that copy, lock or configure an open file: dup, flock, fcntl and ioctl. */
final class ControlCalls {
  private static final int F_DUPFD = 0;
  private static final int F_GETFD = 1;
  private static final int F_SETFD = 2;
  private static final int F_SETFL = 4;
  private static final int F_GETLK = 5;
  private static final int F_SETLK = 6;
  private static final int F_SETLKW = 7;
  private static final int F_OFD_GETLK = 36;
  private static final int F_OFD_SETLK = 37;
  private static final int F_OFD_SETLKW = 38;
  private static final int F_SETPIPE_SZ = 1031;
  private static final int F_GETPIPE_SZ = 1032;
  private static final int LOCK_NB = 4;

  private static final int TCGETS = 0x5401;
  private static final int TCSETS = 0x5402;
  private static final int TCSETSW = 0x5403;
  private static final int TCSETSF = 0x5404;
  private static final int TIOCGPGRP = 0x540f;
  private static final int TIOCOUTQ = 0x5411;
  private static final int TIOCGWINSZ = 0x5413;
  private static final int TIOCSWINSZ = 0x5414;
  private static final int FIONREAD = 0x541b;
  private static final int TCGETS2 = 0x802c542a;
  private static final int TIOCGPTN = 0x80045430;
  private static final int TIOCSPTLCK = 0x40045431;

  /** Linux allows a process this many descriptors at most, by default. */
  private static final int MOST_DESCRIPTORS = 1 << 20;

  private ControlCalls() {}

  /** The copy gets the lowest free number from {@code lowest} up. */
  static long duplicate(Arguments arguments, long lowest) throws Refusal {
    return lowest < 0 || lowest >= MOST_DESCRIPTORS
        ? -Errno.EINVAL
        : Descriptors.of(arguments.context).add(arguments.descriptor(0).duplicate(), (int) lowest);
  }

  static long duplicateOnto(SystemCall call, Arguments arguments) throws Refusal {
    long number = arguments.word(1);
    if (number < 0 || number >= MOST_DESCRIPTORS) {
      return -Errno.EBADF;
    } else if (call == SystemCall.DUP3 && number == arguments.word(0)) {
      return -Errno.EINVAL;
    } else if (number != arguments.word(0)
        || arguments.descriptor(0).hostFd == Descriptor.NO_FILE) {
      Descriptors.of(arguments.context).replace((int) number, arguments.descriptor(0).duplicate());
    }
    return number;
  }

  static long flock(Arguments arguments) throws Refusal {
    return lock(SystemCall.FLOCK, arguments, arguments.word(1) | LOCK_NB, List.of("fd", "n"));
  }

  static boolean waitsForLock(Arguments arguments) {
    return arguments.word(1) == F_SETLKW || arguments.word(1) == F_OFD_SETLKW;
  }

  /**
   * A simulated M may not wait, so it makes argument 1 {@code impatient}, and asks to be called
   * again.
   */
  private static long lock(
      SystemCall call, Arguments arguments, long impatient, List<String> parameters)
      throws Refusal {
    Context context = arguments.context;
    boolean retries = context.machine.runtime().isSimulated() && arguments.word(1) != impatient;
    if (retries) {
      arguments.set(1, impatient);
    }
    long result = Request.make(call, arguments, parameters);
    if (result == -Errno.EAGAIN && retries) {
      context.m.retryCall();
    }
    return result;
  }

  static long fcntl(Arguments arguments) throws Refusal {
    int command = (int) arguments.word(1);
    return switch (command) {
      case F_DUPFD, Linux.F_DUPFD_CLOEXEC -> duplicate(arguments, arguments.word(2));
      case F_GETFD, F_SETFD, Linux.F_GETFL, F_SETFL, F_SETPIPE_SZ, F_GETPIPE_SZ ->
          setting(command, arguments);
      case F_GETLK, F_OFD_GETLK ->
          Request.make(SystemCall.FCNTL, arguments, List.of("fd", "n", "=32"));
      case F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW -> {
        Refusal.unless(SystemCall.FLOCK.refusal(arguments.context));
        int impatient = waitsForLock(arguments) ? command - 1 : command;
        yield lock(SystemCall.FCNTL, arguments, impatient, List.of("fd", "n", "<32"));
      }
      default -> -Errno.ENOSYS;
    };
  }

  /** The commands of fcntl(2) that get or set a number. */
  private static long setting(int command, Arguments arguments) throws Refusal {
    Descriptor file = arguments.descriptor(0);
    if (file.hostFd == Descriptor.NOT_ON_HOST) {
      return command == Linux.F_GETFL ? Linux.O_RDWR : command < F_SETFL ? 0 : -Errno.EINVAL;
    }
    long result = Request.make(SystemCall.FCNTL, arguments);
    boolean concernsFlags = command == Linux.F_GETFL || command == F_SETFL;
    if (result >= 0 && concernsFlags && file instanceof HostDescriptor host) {
      host.noteFlags(command == F_SETFL ? arguments.word(2) : result);
    } else if (command == F_SETFL && file instanceof StreamDescriptor stream) {
      stream.hasProgramsMode = true;
    }
    return result;
  }

  /** Only the requests whose argument is known: those of terminals, and the lengths of queues. */
  static long ioctl(Arguments arguments) throws Refusal {
    String parameter =
        switch ((int) arguments.word(1)) {
          case TCGETS -> ">36";
          case TCGETS2 -> ">44";
          case TIOCGWINSZ -> ">8";
          case TIOCGPGRP, TIOCOUTQ, FIONREAD, TIOCGPTN -> ">4";
          case TCSETS, TCSETSW, TCSETSF -> "<36";
          case TIOCSWINSZ -> "<8";
          case TIOCSPTLCK -> "<4";
          default -> throw new Refusal(-Errno.ENOSYS);
        };
    if (arguments.descriptor(0).hostFd == Descriptor.NOT_ON_HOST) {
      return -Errno.ENOTTY;
    } else if (parameter.startsWith("<")) {
      Refusal.unless(Permit.changeFiles(arguments.context, "change a terminal"));
    }
    return Request.make(SystemCall.IOCTL, arguments, List.of("fd", "n", parameter));
  }
}
