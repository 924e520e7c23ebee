package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets through only the playground's own page. The secret keeps out other users of the machine,
 * {@code Host} a site whose name has been pointed at loopback, and {@code Origin} any other page.
 */
final class Gate {
  private static final int SECRET_BYTES = 16;

  private final String root;
  private final List<String> hosts;

  Gate(int port) {
    byte[] secret = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(secret);
    root = "/" + HexFormat.of().formatHex(secret) + "/";
    String suffix = port == 80 ? "" : ":" + port;
    hosts = List.of("127.0.0.1" + suffix, "localhost" + suffix);
  }

  String address() {
    return "http://" + hosts.get(0) + root;
  }

  /** The rest of the request's path, after the secret; null if it must be refused. */
  @Nullable String admit(HttpExchange request) {
    Headers headers = request.getRequestHeaders();
    String host = String.join(",", headers.getOrDefault("Host", List.of()));
    String origin = String.join(",", headers.getOrDefault("Origin", List.of()));
    String path = String.valueOf(request.getRequestURI().getRawPath());
    String given = path.substring(0, Math.min(path.length(), root.length()));
    boolean isOwn =
        origin.isEmpty()
            ? request.getRequestMethod().equals("GET")
            : origin.equals("http://" + host);
    return MessageDigest.isEqual(root.getBytes(UTF_8), given.getBytes(UTF_8))
            && hosts.contains(host)
            && isOwn
        ? path.substring(root.length())
        : null;
  }
}
