package dev.gmpgo.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Sums up inputs in 64 bits, as two checksums with different polynomials. The processor computes
 * those even for a cold JVM, which would interpret SHA-256. They resist accidents, not forgers.
 */
public final class Digest {
  private final CRC32 high = new CRC32();
  private final CRC32C low = new CRC32C();

  public Digest add(byte[] bytes) {
    add(bytes.length);
    update(bytes);
    return this;
  }

  public Digest add(String text) {
    return add(text.getBytes(UTF_8));
  }

  public Digest add(long number) {
    update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    return this;
  }

  public long value() {
    return high.getValue() << Integer.SIZE | low.getValue();
  }

  private void update(byte[] bytes) {
    high.update(bytes, 0, bytes.length);
    low.update(bytes, 0, bytes.length);
  }
}
