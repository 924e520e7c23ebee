package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.vm.machine.Context;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Converts between Java's socket addresses and Linux's struct sockaddr. */
final class ChannelAddresses {
  static final int AF_INET = 2;
  static final int AF_INET6 = 10;

  private static final int INET_BYTES = 16;
  private static final int INET6_BYTES = 28;
  private static final int SCOPE_OFFSET = 24;

  private ChannelAddresses() {}

  /** Looks up no name. Throws {@link IllegalArgumentException} at what is no address. */
  static SocketAddress toJava(Context context, byte[] raw) throws IOException {
    int family = raw.length > 2 ? raw[0] : 0;
    if (family == Linux.AF_UNIX && raw[2] != 0) {
      return unix(context, new String(raw, 2, raw.length - 2, UTF_8).replace("\0", ""));
    } else if (raw.length != (family == AF_INET6 ? INET6_BYTES : INET_BYTES)) {
      throw new IllegalArgumentException("the JDK has no such addresses");
    }
    int port = ByteBuffer.wrap(raw).getChar(2);
    byte[] ip = family == AF_INET ? Arrays.copyOfRange(raw, 4, 8) : Arrays.copyOfRange(raw, 8, 24);
    int scope = family == AF_INET ? 0 : littleEndian(raw).getInt(SCOPE_OFFSET);
    InetAddress host =
        scope == 0 ? InetAddress.getByAddress(ip) : Inet6Address.getByAddress(null, ip, scope);
    return new InetSocketAddress(host, port);
  }

  static byte[] toLinux(@Nullable SocketAddress address) {
    if (address instanceof InetSocketAddress inet) {
      byte[] ip = inet.getAddress().getAddress();
      byte[] raw = new byte[ip.length == 4 ? INET_BYTES : INET6_BYTES];
      raw[0] = (byte) (ip.length == 4 ? AF_INET : AF_INET6);
      ByteBuffer.wrap(raw).putChar(2, (char) inet.getPort()).put(ip.length == 4 ? 4 : 8, ip);
      if (inet.getAddress() instanceof Inet6Address v6 && v6.isLinkLocalAddress()) {
        littleEndian(raw).putInt(SCOPE_OFFSET, v6.getScopeId());
      }
      return raw;
    }
    String path = address instanceof UnixDomainSocketAddress unix ? unix.getPath().toString() : "";
    return ("\1\0" + path).getBytes(UTF_8);
  }

  private static ByteBuffer littleEndian(byte[] raw) {
    return ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The system allows a path about 100 bytes, so it is made relative to the JVM if that helps. */
  private static SocketAddress unix(Context context, String name) {
    Path absolute = context.machine.config().workingDirectory().toAbsolutePath().resolve(name);
    Path here = Path.of("").toAbsolutePath();
    return UnixDomainSocketAddress.of(
        absolute.startsWith(here) && absolute.getNameCount() > here.getNameCount()
            ? absolute.subpath(here.getNameCount(), absolute.getNameCount())
            : absolute);
  }
}
