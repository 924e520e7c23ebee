package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/**
 * The natives behind {@code posix.Call}: sends each {@link SystemCall} to whatever makes it. As
 * under Go, the race detector does not see what these touch. The calls that carry a program's data
 * have natives of their own, which it does see.
 */
@Does(Effect.REACHES_OUTSIDE)
public final class SystemCalls {
  private SystemCalls() {}

  public static boolean mayWait(Context context, long number, @Untouched @Nullable Slice values) {
    SystemCall call = SystemCall.numbered(number);
    if (call == null) {
      return false;
    } else if (call == SystemCall.FCNTL) {
      return ControlCalls.waitsForLock(new Arguments(context, values));
    }
    return switch (call.pace) {
      case QUICK -> false;
      case SLOW -> true;
      case AS_SOCKET -> !new Arguments(context, values).descriptor(0).neverWaits();
    };
  }

  public static Object targets(Context context, @Untouched @Nullable Slice values) {
    return new Arguments(context, values).targets();
  }

  @Blocking
  public static long slowCall(Context context, long number, @Untouched @Nullable Slice values) {
    return quickCall(context, number, values);
  }

  public static long quickCall(Context context, long number, @Untouched @Nullable Slice values) {
    SystemCall call = SystemCall.numbered(number);
    try {
      if (call == null) {
        return -Errno.ENOSYS;
      }
      Refusal.unless(call.refusal(context));
      return make(call, new Arguments(context, values));
    } catch (Refusal refusal) {
      return refusal.result;
    }
  }

  private static long make(SystemCall call, Arguments arguments) throws Refusal {
    return switch (call) {
      case CLOSE -> Descriptors.of(arguments.context).close(arguments.descriptor(0));
      case READ -> FileCalls.read(arguments);
      case WRITE -> FileCalls.write(arguments);
      case OPENAT -> FileCalls.open(arguments);
      case PIPE2 -> FileCalls.openPair(call, arguments, 1, 0);
      case EVENTFD2 -> FileCalls.openOther(call, arguments, 1);
      case INOTIFY_INIT1 -> FileCalls.openOther(call, arguments, 0);
      case GETCWD -> FileCalls.getcwd(arguments);
      case CHDIR -> FileCalls.chdir(arguments);
      case FCHDIR -> FileCalls.fchdir(arguments);
      case FSTAT -> FileStatus.fstat(arguments);
      case NEWFSTATAT -> FileStatus.fstatat(arguments);
      case DUP -> ControlCalls.duplicate(arguments, 0);
      case DUP2, DUP3 -> ControlCalls.duplicateOnto(call, arguments);
      case FCNTL -> ControlCalls.fcntl(arguments);
      case IOCTL -> ControlCalls.ioctl(arguments);
      case FLOCK -> ControlCalls.flock(arguments);
      case SOCKET -> SocketCalls.socket(arguments);
      case SOCKETPAIR -> FileCalls.openPair(call, arguments, 1, 3);
      case BIND,
          LISTEN,
          CONNECT,
          ACCEPT4,
          SHUTDOWN,
          GETSOCKNAME,
          GETPEERNAME,
          SETSOCKOPT,
          RECVFROM ->
          SocketCalls.onSocket(call, arguments);
      case WAIT4, WAITID -> ProcessCalls.await(call, arguments);
      case PRLIMIT64 -> ProcessCalls.prlimit(arguments);
      case GETGROUPS -> ProcessCalls.getgroups(arguments);
      case GETPID -> SelfNatives.Getpid();
      default -> Request.make(call, arguments);
    };
  }
}
