package dev.gmpgo.inspect.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** The streams of one run, with the end of what was written kept to explain a failed test. */
final class Output {
  private static final int KEPT_BYTES = 4096;

  /** What package flag prints, in a write of its own, after it has said what is wrong. */
  private static final String USAGE = "Usage of ";

  private static final String FAILURE = "--- FAIL";

  private final Run run;
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

  /** How the report of a failed test began, if more has followed than is kept. */
  private String opening = "";

  private int lastWriteLength;
  private @Nullable String complaint;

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

  /**
   * The report of a failed test, less its middle if it is long; or else the last that was written.
   */
  String log() {
    String tail = kept.toString(UTF_8);
    return opening.isEmpty()
        ? tail.substring(Math.max(0, tail.indexOf(FAILURE)))
        : opening + "\n    ...\n" + tail.substring(tail.indexOf('\n') + 1);
  }

  /** What package flag had against the arguments, if it has shown the program's usage. */
  @Nullable String complaint() {
    return complaint;
  }

  private void keep(byte[] bytes, int offset, int length) {
    if (new String(bytes, offset, Math.min(length, USAGE.length()), UTF_8).equals(USAGE)) {
      int count = Math.min(lastWriteLength, kept.size());
      complaint = new String(kept.toByteArray(), kept.size() - count, count, UTF_8).strip();
    }
    lastWriteLength = length;
    kept.write(bytes, offset, length);
    if (kept.size() > 2 * KEPT_BYTES) {
      byte[] all = kept.toByteArray();
      String text = opening.isEmpty() ? new String(all, UTF_8) : "";
      int start = text.indexOf(FAILURE);
      if (start >= 0 && text.length() - start > KEPT_BYTES) {
        opening = text.substring(start, start + KEPT_BYTES / 2);
      }
      kept.reset();
      kept.write(all, all.length - KEPT_BYTES, KEPT_BYTES);
    }
  }
}
