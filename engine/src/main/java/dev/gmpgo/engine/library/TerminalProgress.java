package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Keeps one line of a terminal up to date during a long compile, and erases it afterwards. */
final class TerminalProgress implements Progress {
  /** A compile that ends sooner shows nothing. */
  private static final long PATIENCE_NANOS = 500_000_000;

  private static final String ERASE_LINE = "\r\u001b[K";

  private final OutputStream terminal;
  private long startNanos;
  private boolean started;
  private boolean shown;

  TerminalProgress(OutputStream terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized void compiled(int done, int total) {
    if (!started) {
      started = true;
      startNanos = System.nanoTime();
    } else if (System.nanoTime() - startNanos > PATIENCE_NANOS) {
      shown = true;
      write(ERASE_LINE + "gmpgo: compiling for the cache: " + done + " of " + total + " packages");
    }
  }

  @Override
  public synchronized void finished() {
    if (shown) {
      write(ERASE_LINE);
    }
    started = false;
    shown = false;
  }

  private void write(String text) {
    try {
      terminal.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      // Nobody is watching any more.
    }
  }
}
