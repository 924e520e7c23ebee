package dev.gmpgo.cli.repl;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourceFiles;
import dev.gmpgo.engine.repl.Echo;
import dev.gmpgo.engine.repl.Repl;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The commands that begin with a colon. */
final class ColonCommands {
  private interface Action {
    void run(ColonCommands commands, String argument) throws CompileException;
  }

  /** {@code argument} is empty if the command takes none. */
  private record Spec(String name, String argument, String summary, Action action) {
    boolean takesGo() {
      return argument.equals("EXPR") || argument.equals("ENTRY");
    }
  }

  private static final List<Spec> ALL =
      List.of(
          new Spec("help", "", "show this list", (c, none) -> c.help()),
          new Spec(
              "type",
              "EXPR",
              "show an expression's type without evaluating it",
              ColonCommands::type),
          new Spec("vars", "", "show every variable", (c, none) -> c.vars()),
          new Spec("load", "FILE", "take a file as one entry", ColonCommands::load),
          new Spec("save", "FILE", "write the session as a Go program", ColonCommands::save),
          new Spec(
              "reset", "", "end all goroutines and forget everything", (c, none) -> c.talk.reset()),
          new Spec(
              "disasm",
              "ENTRY",
              "show the bytecode of a function (f or T.m) or of any entry",
              ColonCommands::disasm),
          new Spec("time", "ENTRY", "run an entry and show how long it took", ColonCommands::time),
          new Spec(
              "goroutines",
              "",
              "show each goroutine's state and line",
              (c, none) -> c.goroutines()),
          new Spec("stack", "N", "show goroutine N's traceback", ColonCommands::stack),
          new Spec("sched", "", "show each P's queue and each M's state", (c, none) -> c.sched()),
          new Spec(
              "explain",
              "",
              "tell the scheduler's decisions while the next entry runs",
              (c, none) -> c.talk.explanation.want()),
          new Spec("quit", "", "leave, as Ctrl-D does", (c, none) -> c.talk.quit()));

  private final Conversation talk;

  ColonCommands(Conversation talk) {
    this.talk = talk;
  }

  static List<String> names() {
    return ALL.stream().map(Spec::name).toList();
  }

  static boolean isUnfinished(String line) {
    String[] parts = split(line);
    return find(parts[0]).filter(Spec::takesGo).isPresent() && Repl.isUnfinished(parts[1]);
  }

  /** The name without its colon, and the rest. */
  private static String[] split(String line) {
    return (line.substring(1) + " ").split("\\s+", 2);
  }

  /** The start of a name will do if no other shares it. */
  private static Optional<Spec> find(String name) {
    List<Spec> fitting = ALL.stream().filter(spec -> spec.name.startsWith(name)).toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  void run(String line) throws CompileException {
    String[] parts = split(line);
    Spec spec = find(parts[0]).orElse(null);
    if (spec == null) {
      talk.fail("unknown command :" + parts[0] + " (:help lists them)");
    } else if (spec.argument.isEmpty() != parts[1].isBlank()) {
      talk.fail(("usage: :" + spec.name + " " + spec.argument).strip());
    } else {
      try {
        spec.action.run(this, parts[1].strip());
      } catch (InvalidPathException e) {
        talk.fail("no file can have that name");
      }
    }
  }

  private void help() {
    talk.print(
        "Type expressions, statements, declarations or a whole file. Library packages need no"
            + " import.");
    talk.print(
        "Goroutines keep running between entries. Ctrl-C stops an entry; Tab completes; Ctrl-R"
            + " searches.\n");
    for (Spec spec : ALL) {
      talk.print(String.format("  :%-14s %s", spec.name + " " + spec.argument, spec.summary));
    }
  }

  private void type(String expression) throws CompileException {
    talk.print(talk.repl().typeOf(talk.source(expression)));
  }

  private void vars() throws CompileException {
    talk.evaluate(SourceFile.of("vars", String.join("\n", talk.repl().variables())), Echo.LABEL);
  }

  private void load(String file) throws CompileException {
    if (talk.evaluate(SourceFiles.read(talk.folder.resolve(file).toFile()), Echo.PRINT)
        && talk.repl().justDeclaredMain()) {
      talk.print("loaded; main() runs it");
    }
  }

  private void save(String name) throws CompileException {
    Path file = talk.folder.resolve(name);
    Repl.Saved saved = talk.repl().program();
    String text = SavedSession.text(saved.text());
    try {
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        WholeFiles.create(file, text);
      } else {
        SavedSession.State state = SavedSession.stateOf(file);
        if (state != SavedSession.State.AS_SAVED) {
          boolean edited = state == SavedSession.State.EDITED;
          String why =
              edited ? "may have been edited since it was saved" : "is not a saved session";
          talk.fail(name + " exists and " + why + ": choose another name");
          return;
        }
        WholeFiles.replace(file, text);
      }
      talk.print("saved " + name);
      saved.differences().forEach(difference -> talk.note("in " + name + ", " + difference));
    } catch (IOException e) {
      talk.fail("cannot write " + name + ": " + WholeFiles.reason(e));
    }
  }

  private void disasm(String entry) throws CompileException {
    talk.print(talk.repl().disassemble(talk.source(entry)).stripTrailing());
  }

  private void time(String entry) throws CompileException {
    long start = System.nanoTime();
    talk.evaluate(talk.source(entry), Echo.PRINT);
    talk.print(
        String.format(
            Locale.ROOT, "took %.1f ms, compiling included", (System.nanoTime() - start) / 1e6));
  }

  private void goroutines() throws CompileException {
    List<String> lines = talk.repl().goroutines().list();
    talk.print(lines.isEmpty() ? "no goroutines" : String.join("\n", lines));
  }

  private void stack(String number) throws CompileException {
    String text =
        number.matches("\\d{1,18}") ? talk.repl().goroutines().stack(Long.parseLong(number)) : "";
    if (text.isEmpty()) {
      talk.fail("there is no goroutine " + number + " (:goroutines lists them)");
    } else {
      talk.print(text.stripTrailing());
    }
  }

  private void sched() throws CompileException {
    Repl unused = talk.repl();
    talk.print(String.join("\n", SchedulerListing.lines(talk.machine.runtime().snapshot())));
  }
}
