package dev.gmpgo.inspect.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The streams of one run, with the end of what was written kept to explain a failed test. */
final class Output {
  private static final int KEPT_BYTES = 4096;

  private final Run run;
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

  Output(Run run) {
    this.run = run;
  }

  /** Drops the report of a panic or a deadlock, which is the finding's to make. */
  OutputStream streamTo(OutputStream shown) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (!run.hasEnded()) {
          keep(bytes, offset, length);
          shown.write(bytes, offset, length);
        }
      }
    };
  }

  String tail() {
    return kept.toString(UTF_8);
  }

  private void keep(byte[] bytes, int offset, int length) {
    kept.write(bytes, offset, length);
    if (kept.size() > 2 * KEPT_BYTES) {
      byte[] all = kept.toByteArray();
      kept.reset();
      kept.write(all, all.length - KEPT_BYTES, KEPT_BYTES);
    }
  }
}
