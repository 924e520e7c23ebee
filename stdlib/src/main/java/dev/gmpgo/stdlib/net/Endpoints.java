package dev.gmpgo.stdlib.net;

import dev.gmpgo.stdlib.os.PathNatives;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Converts between Java's socket addresses and the three parts of a {@code net.endpoint}. */
final class Endpoints {
  private Endpoints() {}

  /** Looks up no name. Throws {@link IllegalArgumentException} at what is no address. */
  static SocketAddress toJava(Context context, @Nullable Slice ip, int port, @Nullable Str name)
      throws IOException {
    if (port < 0 && ip == null) {
      return unix(context, Str.text(name));
    }
    if (ip == null || ip.length == 0) {
      return new InetSocketAddress(port);
    }
    byte[] bytes = Arrays.copyOfRange(ip.bytes(), ip.offset, ip.offset + ip.length);
    InetAddress address = InetAddress.getByAddress(bytes);
    if (address.isAnyLocalAddress()) {
      return new InetSocketAddress(port);
    }
    if (Str.len(name) > 0 && address instanceof Inet6Address) {
      address = Inet6Address.getByAddress(null, bytes, scope(Str.text(name)));
    }
    return new InetSocketAddress(address, port);
  }

  /** Gives the port and the name as results {@code first} and the next, and returns the IP. */
  static @Nullable Slice toGo(Context context, @Nullable SocketAddress address, int first) {
    if (address instanceof InetSocketAddress inet) {
      String text = inet.getAddress() instanceof Inet6Address v6 ? v6.getHostAddress() : "";
      boolean zoned = inet.getAddress().isLinkLocalAddress() && text.contains("%");
      context.setWord(first, inet.getPort());
      context.setRef(first + 1, zoned ? Str.of(text.substring(text.indexOf('%') + 1)) : null);
      return Slice.of(inet.getAddress().getAddress());
    }
    String path = address instanceof UnixDomainSocketAddress unix ? unix.getPath().toString() : "";
    context.setWord(first, -1);
    context.setRef(first + 1, Str.of(path.isEmpty() ? "@" : path));
    return null;
  }

  /** The system allows a path about 100 bytes, so it is made relative to the JVM if that helps. */
  private static SocketAddress unix(Context context, String name) {
    if (name.isEmpty() || name.startsWith("@")) {
      throw new IllegalArgumentException("the JDK has no abstract sockets");
    }
    Path absolute = Path.of(PathNatives.Getwd(context).toString()).resolve(name);
    Path here = Path.of("").toAbsolutePath();
    return UnixDomainSocketAddress.of(
        absolute.startsWith(here) && absolute.getNameCount() > here.getNameCount()
            ? absolute.subpath(here.getNameCount(), absolute.getNameCount())
            : absolute);
  }

  private static int scope(String zone) throws IOException {
    NetworkInterface named = NetworkInterface.getByName(zone);
    return named != null ? named.getIndex() : Integer.parseInt(zone);
  }
}
