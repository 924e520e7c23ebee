package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EAFNOSUPPORT;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.stdlib.world.Failure;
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
final class SocketAddresses {
  static final int AF_UNIX = 1;
  static final int AF_INET = 2;
  static final int AF_INET6 = 10;

  private static final int INET_BYTES = 16;
  private static final int INET6_BYTES = 28;
  private static final int SCOPE_OFFSET = 24;

  private SocketAddresses() {}

  /** Looks up no name. */
  static SocketAddress toJava(FileTree files, int family, byte[] raw) throws IOException, Failure {
    EINVAL.when(
        raw.length < (family == AF_INET6 ? INET6_BYTES : family == AF_INET ? INET_BYTES : 2));
    EAFNOSUPPORT.when(raw[0] != family);
    if (family == AF_UNIX) {
      EOPNOTSUPP.when(raw.length == 2 || raw[2] == 0); // The JDK has no abstract addresses.
      String name = new String(raw, 2, raw.length - 2, ISO_8859_1).split("\0", -1)[0];
      Location place = files.locate(null, name);
      files.factsIfAny(place, false); // It says best what is wrong with a path.
      return unix(place.path());
    }
    int port = ByteBuffer.wrap(raw).getChar(2);
    byte[] ip = family == AF_INET ? Arrays.copyOfRange(raw, 4, 8) : Arrays.copyOfRange(raw, 8, 24);
    int scope = family == AF_INET ? 0 : littleEndian(raw).getInt(SCOPE_OFFSET);
    InetAddress host =
        scope == 0 ? InetAddress.getByAddress(ip) : Inet6Address.getByAddress(null, ip, scope);
    return new InetSocketAddress(host, port);
  }

  /** The system allows a path about 100 bytes, so it is made relative to the JVM if that helps. */
  private static SocketAddress unix(Path absolute) {
    Path here = Path.of("").toAbsolutePath();
    return UnixDomainSocketAddress.of(
        absolute.startsWith(here) && absolute.getNameCount() > here.getNameCount()
            ? absolute.subpath(here.getNameCount(), absolute.getNameCount())
            : absolute);
  }

  /** A null address is that of a socket that has not been bound. */
  static byte[] toLinux(int family, @Nullable SocketAddress address) {
    if (family == AF_UNIX) {
      String path = address instanceof UnixDomainSocketAddress unix ? "" + unix.getPath() : "";
      return ("\1\0" + path).getBytes(UTF_8);
    }
    byte[] raw = new byte[family == AF_INET ? INET_BYTES : INET6_BYTES];
    raw[0] = (byte) family;
    if (address instanceof InetSocketAddress inet) {
      ByteBuffer fields = ByteBuffer.wrap(raw).putChar(2, (char) inet.getPort());
      byte[] ip = inet.getAddress().getAddress();
      if (family == AF_INET6 && ip.length == 4) {
        fields.putShort(18, (short) -1).put(20, ip);
      } else {
        fields.put(family == AF_INET ? 4 : 8, ip);
      }
      if (inet.getAddress() instanceof Inet6Address v6 && v6.isLinkLocalAddress()) {
        littleEndian(raw).putInt(SCOPE_OFFSET, v6.getScopeId());
      }
    }
    return raw;
  }

  static ByteBuffer littleEndian(byte[] raw) {
    return ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN);
  }
}
