package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EADDRINUSE;
import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.EEXIST;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EPROTOTYPE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.Map;

/** Which Unix sockets have which names. A name is a path, or abstract if it begins with a zero. */
final class UnixNames {
  private static final int LONGEST_SOCKADDR = 110;

  private final World world;

  /** By abstract name, or by the node of the socket's file. */
  private final Map<Object, Socket> bound = new HashMap<>();

  private int namesMadeUp;

  UnixNames(World world) {
    this.world = world;
  }

  static byte[] asSockaddr(String name) {
    return ("\1\0" + name + (name.isEmpty() || isAbstract(name) ? "" : "\0")).getBytes(ISO_8859_1);
  }

  private static boolean isAbstract(String name) {
    return name.startsWith("\0");
  }

  private static String parse(byte[] sockaddr) throws Failure {
    String text = new String(sockaddr, ISO_8859_1);
    EINVAL.when(!text.startsWith("\1\0") || text.length() > LONGEST_SOCKADDR);
    int end = text.indexOf('\0', 2);
    return end > 2 ? text.substring(2, end) : text.substring(2);
  }

  /** Returns the name that the socket now has. */
  String bind(Socket socket, String present, byte[] sockaddr) throws Failure {
    String name = parse(sockaddr);
    if (name.isEmpty()) {
      return present.isEmpty()
          ? bind(socket, present, asSockaddr(String.format("\0%05x", namesMadeUp++)))
          : present;
    }
    EINVAL.when(!present.isEmpty());
    Object key;
    try {
      key = isAbstract(name) ? socket.type + name : world.files.makeSocket(name);
    } catch (Failure failure) {
      throw failure.errno == EEXIST.number ? EADDRINUSE.failure() : failure;
    }
    EADDRINUSE.when(bound.putIfAbsent(key, socket) != null);
    return name;
  }

  /** The socket at that address, which is of the same type as {@code caller}. */
  Socket find(Socket caller, byte[] sockaddr) throws Failure {
    String name = parse(sockaddr);
    EINVAL.when(name.isEmpty());
    Object key = caller.type + name;
    if (!isAbstract(name)) {
      Node node = world.files.paths.find(null, name, true);
      world.user().require(User.WRITE, node.status);
      if (node.origin != null && node.status.kind() == Status.SOCKET) {
        throw Failure.unmodelled("reach another program, at", node.origin);
      }
      key = node;
    }
    Socket found = bound.get(key);
    if (found == null) {
      throw ECONNREFUSED.failure();
    }
    EPROTOTYPE.when(found.type != caller.type);
    return found;
  }

  void release(Socket socket) {
    bound.values().remove(socket);
  }
}
