package dev.gmpgo.stdlib.os;

/** The real kernel, as far as the program has leave to use it. */
final class LinuxKernel implements Kernel {
  @Override
  public long make(SystemCall call, Arguments arguments) throws Refusal {
    Refusal.unless(call.refusal(arguments.context));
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
