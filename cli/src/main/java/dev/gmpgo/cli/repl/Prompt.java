package dev.gmpgo.cli.repl;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where entries come from, and the streams that their code shares with the conversation. */
public interface Prompt extends AutoCloseable {
  /**
   * Waits for a whole entry or a colon command; null at the end of the input.
   *
   * @param completions gives the names that could follow a text
   */
  @Nullable String read(Function<String, Collection<String>> completions);

  /** Whether Ctrl-C has been pressed since the last entry was read. */
  boolean isInterrupted();

  /** Has reads of {@link #in} that wait for the keyboard fail, until the next entry. */
  default void failReads() {}

  boolean isTerminal();

  InputStream in();

  OutputStream out();

  OutputStream err();

  @Override
  void close();
}
