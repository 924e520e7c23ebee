package dev.gmpgo.cli.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Reads commands through JLine, with history and completion. An empty line repeats the last. */
public final class LineEditor implements Dialogue.Lines, AutoCloseable {
  private final Terminal terminal;
  private final LineReader editor;
  private String last = "";

  /** {@code interrupt} is what Ctrl-C does while no line is being read. */
  public LineEditor(Dialogue dialogue, Runnable interrupt) throws IOException {
    terminal =
        TerminalBuilder.builder()
            .system(true)
            .providers("jni,exec")
            .ffm(false)
            .encoding(UTF_8)
            .build();
    terminal.handle(Terminal.Signal.INT, signal -> interrupt.run());
    editor =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("gmpgo")
            // Quotes and backslashes are Go's to judge.
            .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .completer(
                (reader, line, candidates) ->
                    dialogue
                        .completions(line.words().subList(0, line.wordIndex()))
                        .forEach(word -> candidates.add(new Candidate(word))))
            .build();
  }

  @Override
  public @Nullable String read() {
    try {
      String line = editor.readLine("(gmpgo) ");
      last = line.isBlank() ? last : line;
      return last;
    } catch (UserInterruptException e) {
      return "";
    } catch (EndOfFileException e) {
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
