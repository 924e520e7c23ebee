package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Recorder;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Who sees a run as it goes: where its output is shown, and what traces its scheduler.
 *
 * @param listener is told each step at a line of the user's, as a whole line
 */
public record Audience(
    OutputStream stdout,
    OutputStream stderr,
    @Nullable Recorder recorder,
    @Nullable Consumer<String> listener) {
  static Audience nobody() {
    return new Audience(
        OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), null, null);
  }
}
