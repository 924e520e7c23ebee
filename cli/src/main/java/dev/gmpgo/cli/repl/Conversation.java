package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.library.LibraryException;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.repl.Echo;
import dev.gmpgo.engine.repl.Evaluation;
import dev.gmpgo.engine.repl.Repl;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads entries and runs them, until the input or the machine ends. */
public final class Conversation {
  private static final long POLL_MILLIS = 15;

  final Path folder = Path.of("").toAbsolutePath();
  Machine machine;
  Explanation explanation = new Explanation();

  private final Prompt prompt;
  private final Map<String, String> environment;
  private final BuildSettings settings;
  private final Library library;
  private Launching launching;

  /** Null until the first entry needs it. */
  private @Nullable Repl repl;

  /** Whether a line is being typed, or is about to be, which a notice would spoil. */
  private volatile boolean editing = true;

  private boolean failed;
  private boolean over;
  private int entryCount;

  public Conversation(Prompt prompt, Map<String, String> environment, BuildSettings settings)
      throws CompileException {
    this.settings = mutedWhileEditing(settings);
    library = Repl.libraryFor(this.settings);
    this.prompt = prompt;
    this.environment = environment;
    machine = newMachine();
    launching = new Launching(machine, library, this.settings);
  }

  private BuildSettings mutedWhileEditing(BuildSettings given) {
    OutputStream notices =
        new FilterOutputStream(given.notices()) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            if (!editing) {
              out.write(bytes, offset, length);
            }
          }
        };
    return new BuildSettings(
        given.folder(), given.environment(), given.flags(), notices, given.own());
  }

  /** Waits until the session has started. */
  Repl repl() throws CompileException {
    if (repl == null) {
      Launching.Started started = launching.await();
      await(started.start());
      repl = started.repl();
    }
    return repl;
  }

  /** Whether another line must follow: that of a command only if it takes Go. */
  static boolean isUnfinished(String text) {
    String line = text.stripLeading();
    return line.startsWith(":") ? ColonCommands.isUnfinished(line) : Repl.isUnfinished(text);
  }

  /** Returns the exit status. */
  public int run() {
    if (prompt.isTerminal()) {
      print("Go 1.26 on gmpgo. :help lists the commands; Ctrl-D leaves.");
    }
    while (!over && !machine.runtime().hasEnded()) {
      String entry = read();
      if (entry == null) {
        break;
      } else if (!entry.isBlank() && !machine.runtime().hasEnded()) {
        handle(entry);
      }
    }
    int status = failed && !prompt.isTerminal() ? 1 : 0;
    machine.exit(status);
    if (repl == null) {
      return status;
    }
    Ending ending = machine.await();
    if (ending.cause() != null) {
      reportOwnFault(ending.cause());
    }
    return ending.status();
  }

  private @Nullable String read() {
    editing = true;
    try {
      return prompt.read(this::completions);
    } catch (UncheckedIOException e) {
      fail("gmpgo: cannot read standard input: " + WholeFiles.reason(requireNonNull(e.getCause())));
      return null;
    } finally {
      editing = false;
    }
  }

  private void handle(String entry) {
    try {
      if (entry.stripLeading().startsWith(":")) {
        new ColonCommands(this).run(entry.strip());
      } else if (evaluate(source(entry), Echo.PRINT)
          && Repl.isWholeFile(entry)
          && repl().justDeclaredMain()) {
        evaluate(source("main()"), Echo.PRINT);
      }
    } catch (CompileException e) {
      ErrorReport report = new ErrorReport(folder);
      boolean colour = environment.getOrDefault("NO_COLOR", "").isEmpty();
      fail((prompt.isTerminal() ? report.annotated(e, colour) : report.plain(e)).stripTrailing());
    } catch (RuntimeException e) {
      reportOwnFault(e);
    }
  }

  SourceFile source(String entry) {
    return SourceFile.of("entry" + ++entryCount, entry);
  }

  /** Returns whether the entry ran to its end. */
  boolean evaluate(SourceFile source, Echo echo) throws CompileException {
    Repl session = repl();
    explanation.begin(source.name(), machine, prompt.err());
    Evaluation evaluation = null;
    try {
      evaluation = session.evaluate(source, echo);
      boolean done = await(evaluation);
      evaluation.notes().forEach(this::note);
      return done;
    } finally {
      try {
        explanation.end(evaluation != null);
      } catch (IOException lost) {
        quit();
      }
    }
  }

  private boolean await(Evaluation evaluation) {
    try {
      Evaluation.State state = evaluation.await(POLL_MILLIS);
      for (; state == Evaluation.State.RUNNING; state = evaluation.await(POLL_MILLIS)) {
        if (prompt.isInterrupted()) {
          evaluation.stop(prompt::failReads);
        }
      }
      switch (state) {
        case ABANDONED ->
            fail(
                "abandoned: the entry is blocked ("
                    + evaluation.message()
                    + "), and nothing can wake it");
        case STOPPED -> fail("interrupted");
        case PANICKED -> failed = true;
        default -> {}
      }
      return state == Evaluation.State.DONE;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      quit();
      return false;
    }
  }

  void reset() {
    if (repl == null) {
      return;
    }
    machine.exit(0);
    machine.await();
    explanation = new Explanation();
    machine = newMachine();
    launching = new Launching(machine, library, settings);
    repl = null;
    entryCount = 0;
  }

  void quit() {
    over = true;
  }

  private Machine newMachine() {
    Config config =
        new Config(
            List.of("repl"),
            environment,
            folder,
            prompt.in(),
            prompt.out(),
            prompt.err(),
            Config.ALL_BUT_SIGNALS);
    Options options = Executable.optionsFrom(environment).events(explanation.socket.events());
    return Vm.machine(Repl.newImage(), config, options);
  }

  private Collection<String> completions(String before) {
    if (before.strip().equals(":")) {
      return ColonCommands.names();
    }
    List<String> names = new ArrayList<>();
    try {
      names.addAll(repl().completions(before));
    } catch (CompileException | LibraryException e) {
      // The entry will report it.
    }
    if (!before.endsWith(".")) {
      names.addAll(Tokens.KEYWORDS);
    }
    return names;
  }

  void print(String text) {
    write(prompt.out(), text);
  }

  void note(String text) {
    write(prompt.err(), "note: " + text);
  }

  void fail(String text) {
    failed = true;
    write(prompt.err(), text);
  }

  private void reportOwnFault(Throwable fault) {
    fail(ErrorReport.ofOwnFault(fault, environment).stripTrailing());
  }

  private void write(OutputStream stream, String text) {
    try {
      stream.write((text + "\n").getBytes(UTF_8));
    } catch (IOException lost) {
      quit();
    }
  }
}
