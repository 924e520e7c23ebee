package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Socket;

/** Carries the system calls on sockets to the {@link World}. */
final class WorldSocketCalls {
  private static final int SHUT_RD = 0;
  private static final int SHUT_WR = 1;
  private static final int SHUT_RDWR = 2;

  private final WorldKernel kernel;

  WorldSocketCalls(WorldKernel kernel) {
    this.kernel = kernel;
  }

  long open(SystemCall call, Arguments a) throws Refusal, Failure {
    Socket first = create(a);
    if (call == SystemCall.SOCKET) {
      return kernel.add(first);
    }
    Socket second = create(a);
    first.pairWith(second);
    return kernel.addPair(first, second, a, 3);
  }

  private Socket create(Arguments a) throws Failure {
    return Socket.open(kernel.world, (int) a.word(0), (int) a.word(1), (int) a.word(2));
  }

  long onSocket(SystemCall call, WorldDescriptor descriptor, Arguments a) throws Refusal, Failure {
    if (!(descriptor.file instanceof Socket socket)) {
      return -Errno.ENOTSOCK;
    }
    switch (call) {
      case BIND -> socket.bind(a.load(1, a.word(2)));
      case CONNECT -> socket.connect(a.load(1, a.word(2)));
      case LISTEN -> socket.listen((int) a.word(1));
      case GETSOCKNAME, GETPEERNAME ->
          a.storeAddress(1, socket.name(call == SystemCall.GETPEERNAME));
      case SHUTDOWN -> {
        int how = (int) a.word(1);
        Refusal.unless(how < SHUT_RD || how > SHUT_RDWR ? -Errno.EINVAL : 0);
        socket.shutDown(how != SHUT_WR, how != SHUT_RD);
      }
      case SETSOCKOPT -> socket.setOption((int) a.word(1), (int) a.word(2), a.load(3, a.word(4)));
      case GETSOCKOPT -> a.storeOption(socket.option(a.number(1), a.number(2)));
      case ACCEPT4 -> {
        return accept(descriptor, socket, a);
      }
      // Both libraries send and receive through natives of their own.
      default -> throw WorldKernel.unmodelled(call);
    }
    return 0;
  }

  private long accept(WorldDescriptor descriptor, Socket listener, Arguments a) throws Refusal {
    try {
      Socket accepted = listener.accept();
      accepted.setFlags((int) a.word(3));
      int number = kernel.add(accepted);
      if (!a.isNull(1)) {
        a.storeAddress(1, accepted.nameOfCaller());
      }
      return number;
    } catch (Failure failure) {
      return descriptor.result(failure, false, 0);
    }
  }
}
