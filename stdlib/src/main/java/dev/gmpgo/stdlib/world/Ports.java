package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EACCES;
import static dev.gmpgo.stdlib.world.Fault.EADDRINUSE;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.ENETUNREACH;
import static dev.gmpgo.stdlib.world.Fault.ENOTCONN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which sockets of one protocol have which ports. */
final class Ports {
  static final int DNS = 53;
  static final String LOOKING_UP = "look up a host";

  private static final int FIRST_UNPRIVILEGED = 1024;
  private static final int FIRST_EPHEMERAL = 32768;
  private static final int EPHEMERAL_COUNT = 28232;

  private final World world;
  private final boolean isTcp;

  /** A port that has ever been taken keeps its entry. */
  private final Map<Integer, Set<Binding>> byPort = new HashMap<>();

  private int ephemeralsGiven;

  Ports(World world, boolean isTcp) {
    this.world = world;
    this.isTcp = isTcp;
  }

  /** One socket's addresses. */
  final class Binding {
    final Socket socket;

    /** Its port is 0 until it is bound. */
    Inet local;

    @Nullable Inet remote;

    Binding(Socket socket) {
      this.socket = socket;
      local = new Inet(socket.family == Socket.AF_INET ? Inet.ANY_4 : Inet.ANY_6, 0);
    }

    void bind(byte[] sockaddr) throws Failure {
      Inet wanted = Inet.parse(sockaddr, socket.family, "listen on");
      EACCES.when(
          wanted.port() != 0 && wanted.port() < FIRST_UNPRIVILEGED && !world.user().isRoot());
      EINVAL.when(local.port() != 0 || (wanted.isV4() && socket.options.isV6Only()));
      requireFree(wanted);
      take(wanted);
    }

    void requireFree(Inet wanted) throws Failure {
      for (Binding other : byPort.getOrDefault(wanted.port(), Set.of())) {
        boolean overlaps = other.covers(other.local, wanted) || covers(wanted, other.local);
        boolean shares =
            socket.options.bothHave(SocketOptions.REUSE_PORT, other.socket.options)
                || (socket.options.bothHave(SocketOptions.REUSE_ADDRESS, other.socket.options)
                    && !other.socket.isListening());
        EADDRINUSE.when(other != this && overlaps && !shares);
      }
    }

    /** Whether its socket, bound at {@code own}, gets what is sent to {@code address}. */
    private boolean covers(Inet own, Inet address) {
      return own.host() == address.host()
          || (own.host() == Inet.ANY_4 && address.isV4())
          || (own.host() == Inet.ANY_6 && !(address.isV4() && socket.options.isV6Only()));
    }

    void take(Inet address) throws Failure {
      local = address.port() == 0 ? new Inet(address.host(), ephemeral()) : address;
      byPort.computeIfAbsent(local.port(), port -> new LinkedHashSet<>()).add(this);
    }

    /** Where a connect or a send to {@code sockaddr} goes. */
    Inet destination(byte[] sockaddr) throws Failure {
      Inet to = Inet.parse(sockaddr, socket.family, "reach");
      ENETUNREACH.when(to.isV4() && socket.options.isV6Only());
      if (local.host() != Inet.ANY_6 && local.isV4() != to.isV4()) {
        throw Failure.unmodelled("mix the versions of IP on one socket");
      }
      long self = local.isWildcard() ? to.loopback() : local.host();
      return to.isWildcard() ? new Inet(self, to.port()) : to;
    }

    /** The address that {@code to} sees. It binds the socket if need be. */
    Inet source(Inet to) throws Failure {
      take(local);
      return local.isWildcard() ? new Inet(to.loopback(), local.port()) : local;
    }

    /** Who gets what is sent to {@code to}: the socket that asks for it most exactly. */
    @Nullable Socket receiver(Inet from, Inet to) throws Failure {
      if (!byPort.containsKey(to.port())) {
        if (to.port() == DNS) {
          throw Failure.unmodelled(LOOKING_UP);
        } else if (world.disk.serves(to.port(), isTcp)) {
          throw Failure.unmodelled("reach another program, on port " + to.port());
        }
      }
      List<Socket> best = new ArrayList<>();
      int bestRank = 0;
      for (Binding other : byPort.getOrDefault(to.port(), Set.of())) {
        int rank = other.rank(from, to);
        if (rank > bestRank) {
          best.clear();
          bestRank = rank;
        }
        if (rank == bestRank && rank > 0) {
          best.add(0, other.socket);
        }
      }
      boolean isSpread = best.size() > 1 && best.get(0).options.has(SocketOptions.REUSE_PORT);
      return best.isEmpty()
          ? null
          : best.get(isSpread ? world.surroundings.choose(best.size()) : 0);
    }

    private int rank(Inet from, Inet to) {
      if (!covers(local, to)
          || (isTcp ? !socket.isListening() : remote != null && !remote.equals(from))) {
        return 0;
      }
      return 1
          + (local.isWildcard() ? 0 : 4)
          + (remote == null ? 0 : 2)
          + (socket.family == Socket.AF_INET ? 1 : 0);
    }

    byte[] name(boolean ofPeer) throws Failure {
      Inet address = ofPeer ? remote : local;
      if (address == null) {
        throw ENOTCONN.failure();
      }
      return address.asSockaddr(socket.family);
    }

    void release() {
      Set<Binding> holders = byPort.get(local.port());
      if (holders != null) {
        holders.remove(this);
      }
    }
  }

  private int ephemeral() throws Failure {
    for (int tries = 0; tries < EPHEMERAL_COUNT; tries++) {
      int port = FIRST_EPHEMERAL + ephemeralsGiven++ % EPHEMERAL_COUNT;
      if (byPort.getOrDefault(port, Set.of()).isEmpty()) {
        return port;
      }
    }
    throw Failure.unmodelled("use up the ports");
  }
}
