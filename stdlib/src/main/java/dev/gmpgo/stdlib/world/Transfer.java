package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;

/** What one call sends or receives on a socket. */
public final class Transfer {
  public static final int MSG_DONTWAIT = 0x40;
  static final int MSG_PEEK = 2;
  static final int MSG_TRUNC = 0x20;

  /** Those above that a caller may give, MSG_NOSIGNAL and MSG_CMSG_CLOEXEC. */
  private static final int MODELLED_FLAGS = MSG_DONTWAIT | MSG_PEEK | 0x4000 | 0x40000000;

  /** A struct sockaddr for the other end; empty for none. */
  public byte[] address = new byte[0];

  public int resultFlags;

  final ByteBuffer data;
  final boolean peeks;

  public Transfer(ByteBuffer data, int flags) throws Failure {
    if ((flags & ~MODELLED_FLAGS) != 0) {
      throw Failure.unmodelled("use a socket with the flags 0x" + Integer.toHexString(flags));
    }
    this.data = data;
    peeks = (flags & MSG_PEEK) != 0;
  }
}
