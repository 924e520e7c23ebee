package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jline.reader.LineReader;

/**
 * Shares a terminal between the line editor and Go code. While an entry is being typed, output goes
 * above it a line at a time and reading waits.
 */
final class TerminalStreams {
  /** How long output that lacks a line end is held back, in case the rest follows. */
  private static final long HOLD_MILLIS = 300;

  private static final long POLL_MILLIS = 20;

  private final LineReader editor;
  private final InputStream keys;
  private final ByteArrayOutputStream held = new ByteArrayOutputStream();
  private volatile boolean editing;
  private volatile boolean interrupted;
  private volatile int failures;
  private volatile int failuresBeforeEntry;
  private boolean midLine;

  TerminalStreams(LineReader editor, InputStream keys) {
    this.editor = editor;
    this.keys = keys;
  }

  /** The editor begins on a line of its own. */
  synchronized void setEditing(boolean now) {
    release();
    if (now && midLine) {
      write(new byte[] {'\n'}, 0, 1);
    }
    editing = now;
    if (!now) {
      interrupted = false;
      failuresBeforeEntry = failures;
    }
  }

  /** After Ctrl-C, which the terminal has echoed. */
  synchronized void interrupt() {
    interrupted = true;
    write(new byte[] {'\n'}, 0, 1);
  }

  synchronized void failReads() {
    failures++;
  }

  final OutputStream out =
      new OutputStream() {
        @Override
        public void write(int b) {
          write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          TerminalStreams.this.write(bytes, offset, length);
        }
      };

  final InputStream in =
      new InputStream() {
        @Override
        public int read() throws IOException {
          byte[] one = new byte[1];
          return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
          int before = failuresBeforeEntry;
          while (editing || keys.available() == 0) {
            if (failures != before) {
              throw new InterruptedIOException("interrupted");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
          }
          return keys.read(bytes, offset, length);
        }
      };

  boolean isInterrupted() {
    return interrupted;
  }

  private synchronized void write(byte[] bytes, int offset, int length) {
    if (length == 0) {
      return;
    }
    boolean endsLine = bytes[offset + length - 1] == '\n';
    if (!editing) {
      try {
        editor.getTerminal().output().write(bytes, offset, length);
        editor.getTerminal().output().flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      midLine = !endsLine;
      return;
    }
    if (held.size() == 0 && !endsLine) {
      CompletableFuture.delayedExecutor(HOLD_MILLIS, TimeUnit.MILLISECONDS).execute(this::release);
    }
    held.write(bytes, offset, length);
    if (endsLine) {
      release();
    }
  }

  private synchronized void release() {
    if (held.size() > 0) {
      editor.printAbove(held.toString(UTF_8));
      held.reset();
    }
  }
}
