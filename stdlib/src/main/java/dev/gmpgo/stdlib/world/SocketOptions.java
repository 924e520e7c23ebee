package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.ENOPROTOOPT;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** One socket's options. Each is named by its level, shifted by 16, and its number. */
final class SocketOptions {
  static final int REUSE_ADDRESS = 1 << 16 | 2;
  static final int SEND_BUFFER = 1 << 16 | 7;
  static final int RECEIVE_BUFFER = 1 << 16 | 8;
  static final int REUSE_PORT = 1 << 16 | 15;

  /** Linux's default for a buffer, and the most that a program may ask for. */
  static final int USUAL_BUFFER_BYTES = 212_992;

  private static final int BROADCAST = 1 << 16 | 6;
  private static final int KEEP_ALIVE = 1 << 16 | 9;
  private static final int LINGER = 1 << 16 | 13;
  private static final int TCP = 6;
  private static final int NO_DELAY = TCP << 16 | 1;
  private static final int V6_ONLY = 41 << 16 | 26;
  private static final Set<Integer> FLAGS =
      Set.of(REUSE_ADDRESS, REUSE_PORT, BROADCAST, KEEP_ALIVE, NO_DELAY, V6_ONLY);

  /** With their defaults: those for probes, time-outs and routers, which loopback never needs. */
  private static final Map<Integer, Integer> IDLE_NUMBERS =
      Map.of(
          1, 0, 2, 64, TCP << 16 | 4, 7200, TCP << 16 | 5, 75, TCP << 16 | 6, 9, TCP << 16 | 18, 0);

  private final Map<Integer, Integer> values = new HashMap<>();
  private int lingerSeconds;

  void inherit(SocketOptions listener) {
    values.putAll(listener.values);
    lingerSeconds = listener.lingerSeconds;
  }

  boolean has(int flag) {
    return get(flag, 0) != 0;
  }

  boolean bothHave(int flag, SocketOptions other) {
    return has(flag) && other.has(flag);
  }

  boolean isV6Only() {
    return has(V6_ONLY);
  }

  boolean resetsOnClose() {
    return has(LINGER) && lingerSeconds == 0;
  }

  int get(int option, int otherwise) {
    return values.getOrDefault(option, otherwise);
  }

  void set(Socket socket, int option, ByteBuffer value) throws Failure {
    requireKnown(socket, option);
    EINVAL.when(value.remaining() < (option == LINGER ? 8 : 4));
    int number = value.getInt();
    if (option == SEND_BUFFER || option == RECEIVE_BUFFER) {
      // Linux doubles it, for its own overhead, and has a floor.
      int asked = number < 0 ? USUAL_BUFFER_BYTES : Math.min(number, USUAL_BUFFER_BYTES);
      number = Math.max(2 * asked, option == SEND_BUFFER ? 4608 : 2304);
    } else if (!IDLE_NUMBERS.containsKey(option)) {
      number = number == 0 ? 0 : 1;
    }
    lingerSeconds = option == LINGER ? value.getInt() : lingerSeconds;
    values.put(option, number);
  }

  int[] read(Socket socket, int option) throws Failure {
    requireKnown(socket, option);
    if (option == LINGER) {
      return new int[] {get(option, 0), lingerSeconds};
    }
    boolean isBuffer = option == SEND_BUFFER || option == RECEIVE_BUFFER;
    return new int[] {
      get(option, isBuffer ? USUAL_BUFFER_BYTES : IDLE_NUMBERS.getOrDefault(option, 0))
    };
  }

  private static void requireKnown(Socket socket, int option) throws Failure {
    int level = option >> 16;
    EOPNOTSUPP.when(level != 1 && socket.family == Socket.AF_UNIX);
    ENOPROTOOPT.when(
        (level == TCP && socket.type != Socket.SOCK_STREAM)
            || (option == V6_ONLY && socket.family != Socket.AF_INET6));
    if (!FLAGS.contains(option)
        && !IDLE_NUMBERS.containsKey(option)
        && option != LINGER
        && option != SEND_BUFFER
        && option != RECEIVE_BUFFER) {
      throw Failure.unmodelled(
          "use option " + (option & 0xffff) + " of a socket, at level " + level);
    }
  }
}
