package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.PageWriter;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.SizeLimit;
import dev.gmpgo.inspect.trace.Sources;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The viewer's data for one run, made in memory, with a bounded amount of output. */
final class Recording {
  /** A browser opens this much at once. */
  private static final long PAGE_BYTES = 2_000_000;

  private static final long OUTPUT_BYTES = 1_000_000;

  /** Of the output, this much is also shown under the editor. */
  private static final int SHOWN_BYTES = 10_000;

  final Recorder recorder;

  private final CompletableFuture<String> halt;
  private final ByteArrayOutputStream page = new ByteArrayOutputStream();
  private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
  private final AtomicLong room = new AtomicLong(OUTPUT_BYTES);

  /** It completes {@code halt} if there is too much output. */
  Recording(Header header, Sources sources, CompletableFuture<String> halt) throws IOException {
    this.halt = halt;
    recorder =
        new Recorder(
            header, sources, List.of(new SizeLimit(page, PageWriter::withoutViewer, PAGE_BYTES)));
  }

  OutputStream stream(String name) {
    return new FilterOutputStream(recorder.tee(OutputStream.nullOutputStream(), name, false)) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        long left = room.getAndAdd(-length);
        shown.write(bytes, offset, Math.max(0, Math.min(length, SHOWN_BYTES - shown.size())));
        if (left > 0) {
          out.write(bytes, offset, (int) Math.min(length, left));
        }
        if (length > left) {
          halt.complete(Jobs.atLimit(OUTPUT_BYTES / 1_000_000 + " MB of output"));
        }
      }
    };
  }

  /** Ends it, and gives the job's reply. There is no status if the run was stopped. */
  Map<String, ?> reply(String message, @Nullable Integer status) throws IOException {
    recorder.close(status);
    String output = shown.toString(UTF_8).replaceAll("\\e\\[[0-?]*[ -/]*[@-~]", "");
    String rest = OUTPUT_BYTES - room.get() > SHOWN_BYTES ? "\n… The rest is left out here." : "";
    return Map.of("message", message, "output", output + rest, "data", page.toString(UTF_8));
  }
}
