package dev.gmpgo.api;

import java.io.IOException;
import java.io.OutputStream;

/** One machine's way to the host's streams: one write at a time, flushed, and within a limit. */
final class GuestOutput {
  private final Runnable limitPassed;
  private long roomBytes;
  private volatile boolean closed;

  GuestOutput(long limitBytes, Runnable limitPassed) {
    this.roomBytes = limitBytes;
    this.limitPassed = limitPassed;
  }

  OutputStream to(OutputStream host) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        forward(host, bytes, offset, length);
      }
    };
  }

  /** Drops all later writes. It takes no lock, since a stream of the host's may be blocked. */
  void close() {
    closed = true;
  }

  private synchronized void forward(OutputStream host, byte[] bytes, int offset, int length)
      throws IOException {
    int allowed = closed ? 0 : (int) Math.min(length, roomBytes);
    roomBytes -= allowed;
    if (allowed > 0) {
      host.write(bytes, offset, allowed);
      host.flush();
    }
    if (allowed < length) {
      limitPassed.run();
    }
  }
}
