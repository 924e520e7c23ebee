package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.repl.Repl;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads entries from a pipe or a file, and prints nothing of its own. */
public final class PipedPrompt implements Prompt {
  /** What goes on a file that a package clause has begun. */
  private static final Pattern PART_OF_A_FILE =
      Pattern.compile("\\s*($|//|/\\*|func |(import|type|var|const)\\b)");

  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;

  /** An entry that was read only to find that a file had ended. */
  private @Nullable String ahead;

  public PipedPrompt(InputStream in, OutputStream out, OutputStream err) {
    this.in = new LineAtATime(in);
    this.out = out;
    this.err = err;
  }

  /** A file's declarations may use later ones, so they make one entry. */
  @Override
  public @Nullable String read(Function<String, Collection<String>> completions) {
    String entry = ahead != null ? ahead : readEntry();
    ahead = null;
    if (entry == null || !Repl.isWholeFile(entry)) {
      return entry;
    }
    StringBuilder file = new StringBuilder(entry);
    for (ahead = readEntry();
        ahead != null && PART_OF_A_FILE.matcher(ahead).lookingAt();
        ahead = readEntry()) {
      file.append(ahead);
    }
    return file.toString();
  }

  private @Nullable String readEntry() {
    StringBuilder entry = new StringBuilder();
    for (String line = readLine(); !line.isEmpty(); line = readLine()) {
      if (!Conversation.isUnfinished(entry.append(line).toString())) {
        break;
      }
    }
    return entry.isEmpty() ? null : entry.toString();
  }

  /** With its line end, so empty only at the end of the input. */
  private String readLine() {
    try {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int b = in.read(); b >= 0; b = b == '\n' ? -1 : in.read()) {
        line.write(b);
      }
      return line.toString(UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean isInterrupted() {
    return false;
  }

  @Override
  public boolean isTerminal() {
    return false;
  }

  @Override
  public InputStream in() {
    return in;
  }

  @Override
  public OutputStream out() {
    return out;
  }

  @Override
  public OutputStream err() {
    return err;
  }

  @Override
  public void close() {}

  /** Keeps Go code that buffers its input from swallowing the entries that follow. */
  private static final class LineAtATime extends BufferedInputStream {
    LineAtATime(InputStream in) {
      super(in);
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
      int filled = 0;
      while (filled < length && (filled == 0 || bytes[offset + filled - 1] != '\n')) {
        int b = read();
        if (b < 0) {
          return filled == 0 ? -1 : filled;
        }
        bytes[offset + filled++] = (byte) b;
      }
      return filled;
    }
  }
}
