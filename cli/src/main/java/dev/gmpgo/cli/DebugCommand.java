package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.cli.debug.Dialogue;
import dev.gmpgo.cli.debug.LineEditor;
import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debuggee;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo debug}. */
final class DebugCommand implements Command {
  private static final int REFUSED = 2;

  @Override
  public String name() {
    return "debug";
  }

  @Override
  public String summary() {
    return "Step through a program or its tests, forwards and backwards.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "debug examples/ten_adds.go",
        "debug --test -run TestGet ./store",
        "debug --replay TOKEN bank.go");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    Flags.toggle(spec, "--test", "Debug the package's tests.");
    Flags.value(
        spec,
        "--seed",
        "N",
        "Run the schedule of gmpgo run --seed N (default: 1, on Go's own library if installed).");
    Flags.value(spec, "--procs", "N", "Set GOMAXPROCS (default: 4).");
    Flags.toggle(spec, "--race", "Stop at each data race. It interprets.");
    Flags.value(spec, "--replay", "TOKEN", "Open a finding of gmpgo explore, at its failure.");
    Flags.choice(
        spec, "--at", Finding.Kind.class, "Which of the token's findings, if it has several.");
    Flags.value(spec, "--stdin", "FILE", "Give the program this as its input (default: none).");
    TestChoice.defineForOneRun(spec);
    BuildFlags.define(spec);
    Flags.words(
        spec,
        "PROGRAM [ARGUMENT...]",
        "1..*",
        "Files of one folder, or a folder. What follows is the program's.");
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // JLine then finds that there is no terminal.
  public int execute(Flags flags, Console console) throws CompileException {
    Debugger.Streams streams =
        new Debugger.Streams(console.out(), console.err(), console::print, console::print);
    try (Debugger debugger = Debugger.open(debuggee(flags, console), streams)) {
      Dialogue dialogue = new Dialogue(debugger, console::print);
      if (!(console.in() instanceof FileInputStream) || System.console() == null) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(console.in(), UTF_8));
        return dialogue.hold(lines::readLine, console::error) ? 0 : 1;
      }
      console.print("Type help for the commands.\n");
      try (LineEditor editor = new LineEditor(dialogue, debugger::pause)) {
        dialogue.hold(editor, console::error);
        return 0;
      }
    } catch (DebugException | IOException e) {
      console.error("gmpgo debug: " + e.getMessage() + "\n");
      return REFUSED;
    }
  }

  private static Debuggee debuggee(Flags flags, Console console)
      throws CompileException, DebugException {
    BuildSettings settings = BuildFlags.read(flags, console);
    Invocation named = Invocation.of(flags.words()).resolved(settings);
    List<String> arguments = named.arguments();
    Debuggee debuggee = new Debuggee(named.targets(), settings);
    debuggee.name = named.osArgs().get(0);
    debuggee.arguments = arguments.subList(arguments.indexOf("--") == 0 ? 1 : 0, arguments.size());
    debuggee.tests = flags.has("--test");
    debuggee.race = flags.has("--race");
    debuggee.replay = flags.value("--replay");
    List<String> testFlags = TestChoice.forTestProgram(flags);
    if (flags.has("--replay")) {
      debuggee.testChoice = new TestChoice(flags)::applyTo;
    } else if (debuggee.tests) {
      debuggee.arguments = Stream.concat(testFlags.stream(), debuggee.arguments.stream()).toList();
    } else if (!testFlags.isEmpty()) {
      throw flags.misuse("the flags of tests need --test or --replay");
    }
    if (flags.has("--seed")) {
      debuggee.seed = flags.number("--seed", 0, Long.MAX_VALUE);
    }
    if (flags.has("--procs")) {
      debuggee.procs = (int) flags.number("--procs", 1, GoRuntime.MAX_PROCS);
    }
    if (flags.has("--stdin")) {
      debuggee.readInputFrom(Path.of(flags.value("--stdin")));
    }
    if (flags.has("--at")) {
      debuggee.openAt = flags.choice("--at", Finding.Kind.PANIC);
    }
    for (String flag :
        flags.has("--replay") ? List.of("--seed", "--procs", "--stdin") : List.of("--at")) {
      if (flags.has(flag)) {
        throw flags.misuse(
            flag.equals("--at")
                ? "--at needs --replay"
                : "a token fixes its run, so --replay takes no " + flag);
      }
    }
    return debuggee;
  }
}
