package dev.gmpgo.inspect.trace;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Holds what a format makes of its events, so that one which runs out of memory half way leaves no
 * mark. Nothing is passed on before {@link #commit}, which needs no memory.
 */
final class Staging extends ByteArrayOutputStream {
  private static final int SPILL_BYTES = 1 << 13;

  private final OutputStream out;
  private int committed;

  Staging(OutputStream out) {
    this.out = out;
  }

  /** Comes before each event, and drops what an earlier attempt at it has left. */
  void begin() throws IOException {
    count = committed;
    if (committed >= SPILL_BYTES) {
      spill();
    }
  }

  void commit() {
    committed = count;
  }

  /** Passes on all that is committed. Only between events. */
  void spill() throws IOException {
    out.write(buf, 0, committed);
    count = 0;
    committed = 0;
  }
}
