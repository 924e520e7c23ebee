package dev.gmpgo.stdlib.world;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A port at an address of loopback, or at a wildcard.
 *
 * @param host the 32 bits of an address of version 4, or one of the constants of version 6
 */
record Inet(long host, int port) {
  static final long ANY_4 = 0;
  static final long LOOPBACK_4 = 0x7f000001;
  static final long ANY_6 = -1;
  static final long LOOPBACK_6 = -2;

  private static final int BYTES_4 = 16;
  private static final int BYTES_6 = 28;
  private static final long MAPPED = 0xffffL << 32;

  /**
   * Reads a struct sockaddr. Any other address is beyond the world, which {@code verb} then tells.
   */
  static Inet parse(byte[] sockaddr, int family, String verb) throws Failure {
    ByteBuffer fields = ByteBuffer.wrap(sockaddr);
    boolean isV4 = family == Socket.AF_INET;
    if (sockaddr.length < (isV4 ? BYTES_4 : BYTES_6)
        || Short.reverseBytes(fields.getShort(0)) != family) {
      throw Failure.unmodelled("give a socket an address of another family");
    }
    int port = fields.getChar(2);
    long high = isV4 ? 0 : fields.getLong(8);
    long low = isV4 ? MAPPED | Integer.toUnsignedLong(fields.getInt(4)) : fields.getLong(16);
    if (high == 0 && (low == 0 || low == 1)) {
      return new Inet(low == 0 ? ANY_6 : LOOPBACK_6, port);
    } else if (high == 0 && (low == MAPPED || low >>> 24 == (MAPPED | LOOPBACK_4) >>> 24)) {
      return new Inet(low - MAPPED, port);
    }
    try {
      InetAddress far =
          InetAddress.getByAddress(Arrays.copyOfRange(sockaddr, isV4 ? 4 : 8, isV4 ? 8 : 24));
      throw Failure.unmodelled(
          port == Ports.DNS
              ? Ports.LOOKING_UP
              : verb + " port " + port + " of " + far.getHostAddress());
    } catch (UnknownHostException wrongLength) {
      throw new AssertionError(wrongLength);
    }
  }

  byte[] asSockaddr(int family) {
    boolean isV4 = family == Socket.AF_INET;
    ByteBuffer fields = ByteBuffer.allocate(isV4 ? BYTES_4 : BYTES_6);
    fields.put(0, (byte) family).putChar(2, (char) port);
    if (isV4) {
      fields.putInt(4, (int) host);
    } else {
      fields.putLong(16, isV4() ? MAPPED | host : host == LOOPBACK_6 ? 1 : 0);
    }
    return fields.array();
  }

  boolean isV4() {
    return host >= 0;
  }

  boolean isWildcard() {
    return host == ANY_4 || host == ANY_6;
  }

  /** The usual address of loopback, in the version of this one. */
  long loopback() {
    return isV4() ? LOOPBACK_4 : LOOPBACK_6;
  }
}
