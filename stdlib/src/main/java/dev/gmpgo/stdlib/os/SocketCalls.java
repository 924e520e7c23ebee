package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;

/** The system calls on sockets. Where Linux cannot be reached, a {@link ChannelSocket} serves. */
final class SocketCalls {
  /** Ours, as in package internal/posix: a flag that says that the socket is going to listen. */
  static final int SOCK_LISTENER = 0x100;

  private SocketCalls() {}

  static long socket(Arguments arguments) throws Refusal {
    Context context = arguments.context;
    long type = arguments.word(1);
    String deed = (type & SOCK_LISTENER) != 0 ? "listen on a socket" : "open a socket";
    Refusal.unless(Permit.network(context, deed));
    if (arguments.word(0) == Linux.AF_UNIX && !context.machine.config().reaches(Resource.FILES)) {
      return -Errno.EACCES;
    } else if (!Linux.isReachable()) {
      return ChannelSocket.open(context, arguments.word(0), type);
    }
    arguments.set(1, type & ~SOCK_LISTENER);
    return FileCalls.openOther(SystemCall.SOCKET, arguments, 1);
  }

  static long onSocket(SystemCall call, Arguments arguments) throws Refusal {
    Descriptor socket = arguments.descriptor(0);
    if (socket instanceof ChannelSocket channel) {
      return channel.make(call, arguments);
    }
    if (socket instanceof HostDescriptor host
        && (call == SystemCall.ACCEPT4 || call == SystemCall.RECVFROM)) {
      Refusal.unless(host.awaitIfSimulated(arguments.context.m, false));
    }
    return call == SystemCall.ACCEPT4
        ? FileCalls.openOther(call, arguments, 3)
        : Request.make(call, arguments);
  }
}
