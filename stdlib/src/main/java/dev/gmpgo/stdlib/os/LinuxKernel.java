package dev.gmpgo.stdlib.os;

/** The real kernel, behind a {@link HostKernel}. */
final class LinuxKernel implements Kernel {
  @Override
  public long make(SystemCall call, Arguments arguments) throws Refusal {
    return switch (call) {
      case OPENAT -> FileCalls.open(arguments);
      case PIPE2 -> FileCalls.openPair(call, arguments, 1, 0);
      case EVENTFD2 -> FileCalls.openOther(call, arguments, 1);
      case INOTIFY_INIT1 -> FileCalls.openOther(call, arguments, 0);
      case GETCWD ->
          FileCalls.giveDirectory(arguments, WorkingDirectory.of(arguments.context).name());
      case CHDIR -> FileCalls.chdir(arguments);
      case FCHDIR -> FileCalls.fchdir(arguments);
      case FSTAT -> FileStatus.fstat(arguments);
      case NEWFSTATAT -> FileStatus.fstatat(arguments);
      case FCNTL -> ControlCalls.fcntl(arguments);
      case IOCTL -> ControlCalls.ioctl(arguments);
      case FLOCK -> ControlCalls.flock(arguments);
      case SOCKET -> FileCalls.openOther(call, arguments, 1);
      case SOCKETPAIR -> FileCalls.openPair(call, arguments, 1, 3);
      case ACCEPT4, RECVFROM -> awaitingPeer(call, arguments);
      case WAIT4, WAITID -> ProcessCalls.await(call, arguments);
      case PRLIMIT64 -> ProcessCalls.prlimit(arguments);
      case GETGROUPS -> ProcessCalls.getgroups(arguments);
      default -> Request.make(call, arguments);
    };
  }

  private static long awaitingPeer(SystemCall call, Arguments arguments) throws Refusal {
    if (arguments.descriptor(0) instanceof HostDescriptor host) {
      Refusal.unless(host.awaitIfSimulated(arguments.context.m, false));
    }
    return call == SystemCall.ACCEPT4
        ? FileCalls.openOther(call, arguments, 3)
        : Request.make(call, arguments);
  }
}
