package dev.gmpgo.engine.debug.history;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.BooleanSupplier;

/** Lets each byte that a run writes through only the first time that the run gets so far. */
final class OutputOnce {
  /** How many bytes the present pass has written, on either stream. */
  long position;

  /** While set, nothing is shown, and it is all still to come. */
  boolean muted;

  private long shown;

  /** {@code isExempt} tells the writes that cannot be repeated, and so are not counted. */
  OutputStream to(OutputStream out, BooleanSupplier isExempt) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        int fresh = isExempt.getAsBoolean() ? length : count(length);
        if (fresh > 0) {
          out.write(bytes, offset + length - fresh, fresh);
          out.flush();
        }
      }
    };
  }

  private int count(int length) {
    position += length;
    long fresh = muted ? 0 : Math.max(0, position - shown);
    shown += fresh;
    return (int) fresh;
  }
}
