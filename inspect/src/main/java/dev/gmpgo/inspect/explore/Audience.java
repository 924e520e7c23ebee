package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Recorder;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Who sees a run as it goes: where its output is shown, and what traces its scheduler. */
public record Audience(OutputStream stdout, OutputStream stderr, @Nullable Recorder recorder) {
  static Audience nobody() {
    return new Audience(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), null);
  }
}
