package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.stdlib.portable.FileTree;
import dev.gmpgo.stdlib.portable.JdkSocket;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import java.nio.ByteBuffer;

/** Carries the system calls on sockets to a {@link JdkSocket}. */
final class PortableSocketCalls {
  private static final int SHUT_RD = 0;
  private static final int SHUT_WR = 1;
  private static final int SHUT_RDWR = 2;
  private static final int MSG_TRUNC = 0x20;
  private static final int MSG_DONTWAIT = 0x40;

  /** MSG_DONTWAIT, MSG_NOSIGNAL and MSG_CMSG_CLOEXEC. */
  private static final int SUPPORTED_FLAGS = MSG_DONTWAIT | 0x4000 | 0x40000000;

  private final FileTree tree;

  PortableSocketCalls(FileTree tree) {
    this.tree = tree;
  }

  long open(Arguments a) throws Failure {
    return PortableDescriptor.add(
        a.context, JdkSocket.open(tree, a.number(0), a.number(1), a.number(2)));
  }

  long onSocket(SystemCall call, JdkSocket socket, Arguments a) throws Refusal, Failure {
    PortableDescriptor descriptor = (PortableDescriptor) a.descriptor(0);
    switch (call) {
      case BIND -> socket.bind(a.load(1, a.word(2)));
      case LISTEN -> socket.listen();
      case CONNECT -> {
        return descriptor.perform(a.context.m, true, socket.blocks(), () -> connect(socket, a));
      }
      case ACCEPT4 -> {
        return descriptor.perform(a.context.m, false, socket.blocks(), () -> accept(socket, a));
      }
      case GETSOCKNAME, GETPEERNAME ->
          a.storeAddress(1, socket.name(call == SystemCall.GETPEERNAME));
      case SHUTDOWN -> {
        Fault.EINVAL.when(a.number(1) < SHUT_RD || a.number(1) > SHUT_RDWR);
        socket.shutDown(a.number(1) != SHUT_WR, a.number(1) != SHUT_RD);
      }
      case SETSOCKOPT -> socket.setOption(a.number(1), a.number(2), a.load(3, a.word(4)));
      default -> a.storeOption(socket.option(a.number(1), a.number(2)));
    }
    return 0;
  }

  private static long connect(JdkSocket socket, Arguments a) throws Refusal, Failure {
    try {
      socket.connect(a.load(1, a.word(2)));
      return 0;
    } catch (Failure failure) {
      Fault.EAGAIN.when(failure.errno == Errno.EINPROGRESS && socket.blocks());
      throw failure;
    }
  }

  private static long accept(JdkSocket listener, Arguments a) throws Refusal, Failure {
    JdkSocket accepted = listener.accept(a.number(3));
    if (!a.isNull(1)) {
      a.storeAddress(1, accepted.name(true));
    }
    return PortableDescriptor.add(a.context, accepted);
  }

  static long carry(M m, PortableDescriptor descriptor, Message message, boolean sends) {
    if (!(descriptor.file instanceof JdkSocket socket)) {
      return -Errno.ENOTSOCK;
    } else if ((message.flags & ~SUPPORTED_FLAGS) != 0 || (sends && message.hasControl())) {
      return -Errno.EOPNOTSUPP;
    }
    boolean waits = socket.blocks() && (message.flags & MSG_DONTWAIT) == 0;
    ByteBuffer data = Arguments.view(message.data);
    return descriptor.perform(
        m,
        sends,
        waits,
        () -> {
          if (sends) {
            return socket.send(data, Message.copyOf(message.address));
          }
          socket.requireUnbrokenInput();
          JdkSocket.Received received = socket.receive(data);
          message.setAddress(received.from());
          message.resultFlags = received.isCutShort() ? MSG_TRUNC : 0;
          return received.count();
        });
  }
}
