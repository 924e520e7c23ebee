package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.util.LinkedHashMap;
import java.util.Map;
import jdk.net.ExtendedSocketOptions;
import org.jspecify.annotations.Nullable;

/**
 * The options that a program has set on a socket, kept for whichever channel it comes to have. Each
 * is named by its level, shifted by 8, and its number.
 */
final class SocketSettings {
  static final int LINGER = 0x10d;
  static final int V6_ONLY = 0x291a;

  private static final int REUSE_ADDRESS = 0x102;
  private static final int BROADCAST = 0x106;

  private static final Map<Integer, SocketOption<?>> KNOWN =
      Map.ofEntries(
          Map.entry(0x001, StandardSocketOptions.IP_TOS),
          Map.entry(REUSE_ADDRESS, StandardSocketOptions.SO_REUSEADDR),
          Map.entry(BROADCAST, StandardSocketOptions.SO_BROADCAST),
          Map.entry(0x107, StandardSocketOptions.SO_SNDBUF),
          Map.entry(0x108, StandardSocketOptions.SO_RCVBUF),
          Map.entry(0x109, StandardSocketOptions.SO_KEEPALIVE),
          Map.entry(LINGER, StandardSocketOptions.SO_LINGER),
          Map.entry(0x10f, StandardSocketOptions.SO_REUSEPORT),
          Map.entry(0x601, StandardSocketOptions.TCP_NODELAY),
          Map.entry(0x604, ExtendedSocketOptions.TCP_KEEPIDLE),
          Map.entry(0x605, ExtendedSocketOptions.TCP_KEEPINTERVAL),
          Map.entry(0x606, ExtendedSocketOptions.TCP_KEEPCOUNT));

  private final Map<Integer, Integer> values = new LinkedHashMap<>();

  /** For {@link #LINGER}, the value is the seconds, or -1. */
  void set(@Nullable NetworkChannel channel, int name, int value) throws IOException, Failure {
    EOPNOTSUPP.when(name != V6_ONLY && !KNOWN.containsKey(name));
    EOPNOTSUPP.when(channel != null && !apply(channel, name, value) && !isSetOnAll(name));
    values.put(name, value);
  }

  /** Go sets these on kinds of socket where they mean nothing. */
  private static boolean isSetOnAll(int name) {
    return name == REUSE_ADDRESS || name == BROADCAST || name == V6_ONLY;
  }

  int get(@Nullable NetworkChannel channel, int name) throws IOException, Failure {
    SocketOption<?> option = KNOWN.get(name);
    if (channel != null && option != null && channel.supportedOptions().contains(option)) {
      Object value = channel.getOption(option);
      return value instanceof Integer number ? number : Boolean.TRUE.equals(value) ? 1 : 0;
    }
    EOPNOTSUPP.when(!values.containsKey(name));
    return values.getOrDefault(name, 0);
  }

  boolean isV6Only() {
    return values.getOrDefault(V6_ONLY, 0) != 0;
  }

  /** Those that a listener lacks are for the connections that it accepts. */
  void applyAll(NetworkChannel channel) throws IOException {
    for (Map.Entry<Integer, Integer> value : values.entrySet()) {
      apply(channel, value.getKey(), value.getValue());
    }
  }

  private static boolean apply(NetworkChannel channel, int name, int value) throws IOException {
    SocketOption<?> option = KNOWN.get(name);
    if (option == null || !channel.supportedOptions().contains(option)) {
      return false;
    }
    setTyped(channel, option, option.type() == Boolean.class ? (Object) (value != 0) : value);
    return true;
  }

  private static <T> void setTyped(NetworkChannel channel, SocketOption<T> option, Object value)
      throws IOException {
    channel.setOption(option, option.type().cast(value));
  }
}
