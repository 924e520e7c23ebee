package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Buffer;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.ShutdownHooks;
import org.jspecify.annotations.Nullable;

/** Reads entries through JLine's editor, with history, colour and completion. */
public final class TerminalPrompt implements Prompt {
  private static final String INDENT = "    ";

  private final EditorGate gate;
  private final Terminal terminal;
  private final TerminalSettings settings;
  private final LineReader editor;
  private final HistoryFile historyFile;
  private final TerminalStreams streams;
  private Function<String, Collection<String>> completions = before -> List.of();
  private boolean closed;

  private TerminalPrompt(
      EditorGate gate,
      Terminal terminal,
      TerminalSettings settings,
      Map<String, String> environment) {
    this.gate = gate;
    this.settings = settings;
    this.terminal = terminal;
    editor =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("gmpgo")
            .parser(new EntryParser(terminal))
            .completer((reader, line, candidates) -> complete(line, candidates))
            .highlighter(
                environment.getOrDefault("NO_COLOR", "").isEmpty()
                    ? new Colours()
                    : new DefaultHighlighter())
            .option(Option.DISABLE_EVENT_EXPANSION, true)
            .option(Option.HISTORY_IGNORE_SPACE, false)
            .option(Option.HISTORY_REDUCE_BLANKS, false)
            .option(Option.HISTORY_BEEP, false)
            .option(Option.INSERT_TAB, true)
            .option(Option.EMPTY_WORD_OPTIONS, true)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "... ")
            .variable(LineReader.INDENTATION, INDENT.length())
            .variable(LineReader.ERRORS, 0)
            .build();
    KeyMap<Binding> keys = Objects.requireNonNull(editor.getKeyMaps().get(LineReader.MAIN));
    for (String closer : List.of(")", "]", "}")) {
      keys.bind((Widget) () -> insertCloser(closer), closer);
    }
    if (HostSystem.THIS == HostSystem.WINDOWS) {
      Attributes attributes = terminal.getAttributes();
      attributes.setControlChar(Attributes.ControlChar.VSUSP, -1); // JLine imitates Unix here.
      terminal.setAttributes(attributes);
      keys.bind((Widget) this::endInput, KeyMap.ctrl('Z'));
    }
    historyFile = new HistoryFile(environment);
    editor.getHistory().attach(editor);
    historyFile.loadInto(editor.getHistory());
    streams = new TerminalStreams(editor, new FileInputStream(FileDescriptor.in));
  }

  /** Null if the process has no terminal after all. */
  public static @Nullable Prompt open(Map<String, String> environment) {
    // Added first, to run before the terminal's own task. That restores line mode, in which a read
    // by the editor would wait for Enter and see no interrupt.
    EditorGate gate = new EditorGate();
    ShutdownHooks.Task shutGate = gate::shut;
    ShutdownHooks.add(shutGate);
    Terminal terminal;
    TerminalSettings settings;
    try {
      settings = TerminalSettings.current();
      terminal =
          TerminalBuilder.builder()
              .system(true)
              .providers("jni,exec")
              .ffm(false)
              .dumb(false)
              .encoding(UTF_8)
              .build();
    } catch (IOException | IllegalStateException none) {
      ShutdownHooks.remove(shutGate);
      return null;
    }
    TerminalPrompt prompt = new TerminalPrompt(gate, terminal, settings, environment);
    Runtime.getRuntime().addShutdownHook(new Thread(prompt::closeOnSignal));
    terminal.handle(Terminal.Signal.INT, signal -> prompt.streams.interrupt());
    return prompt;
  }

  @Override
  public @Nullable String read(Function<String, Collection<String>> completions) {
    this.completions = completions;
    return gate.pass(this::edit);
  }

  private @Nullable String edit() {
    streams.setEditing(true);
    try {
      int last = editor.getHistory().last();
      String entry = editor.readLine("go> ");
      if (editor.getHistory().last() != last) {
        historyFile.append(entry);
      }
      return entry;
    } catch (UserInterruptException e) {
      return "";
    } catch (EndOfFileException e) {
      return null;
    } finally {
      streams.setEditing(false);
    }
  }

  /** As Ctrl-D does, on an empty line. */
  private boolean endInput() {
    if (editor.getBuffer().length() == 0) {
      throw new EndOfFileException();
    }
    return false;
  }

  /** JLine's own widget would also remove spaces in the middle of a line, or of a string. */
  private boolean insertCloser(String closer) {
    Buffer buffer = editor.getBuffer();
    String before = buffer.upToCursor();
    String line = before.substring(before.lastIndexOf('\n') + 1);
    if (line.isBlank() && line.endsWith(INDENT) && Tokens.depth(before) > 0) {
      buffer.backspace(INDENT.length());
    }
    buffer.write(closer);
    return true;
  }

  private void complete(ParsedLine line, List<Candidate> candidates) {
    for (String name :
        completions.apply(line.line().substring(0, line.cursor() - line.wordCursor()))) {
      if (name.startsWith(line.word())) {
        candidates.add(new Candidate(name, name, null, null, null, null, /* complete= */ false));
      }
    }
  }

  @Override
  public boolean isInterrupted() {
    return streams.isInterrupted();
  }

  @Override
  public void failReads() {
    streams.failReads();
  }

  @Override
  public boolean isTerminal() {
    return true;
  }

  @Override
  public InputStream in() {
    return streams.in;
  }

  @Override
  public OutputStream out() {
    return streams.out;
  }

  @Override
  public OutputStream err() {
    return streams.out;
  }

  /** Only the editor can undo its modes, and it would go on changing the settings if it ran. */
  private void closeOnSignal() {
    gate.shut();
    close();
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    try {
      terminal.close();
      settings.restore();
    } catch (IOException terminalHasGone) {
      // Then there is nothing to restore.
    }
  }

  private static final class Colours extends DefaultHighlighter {
    /** JLine's own drawing shows a search's match and control characters. */
    @Override
    public AttributedString highlight(LineReader reader, String text) {
      boolean special =
          reader.getSearchTerm() != null
              || text.chars().anyMatch(c -> c < ' ' && c != '\n' && c != '\t');
      return special ? super.highlight(reader, text) : Tokens.coloured(text);
    }
  }
}
