package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.runtime.GoRuntime;
import dev.gmpgo.vm.Tier;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo run}, when it has flags. */
final class RunCommand implements Command {
  @Override
  public String name() {
    return "run";
  }

  @Override
  public String summary() {
    return "Compile and run a Go program.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "run examples/ten_adds.go",
        "run --procs 4 --stats examples/sleepers.go 30",
        "run ./cmd/server -port 8080");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    Flags.value(spec, "--procs", "N", "Set GOMAXPROCS, the number of Ps (default: the CPUs).");
    Flags.toggle(spec, "--stats", "Print counts of Gs, Ps and Ms each second on standard error.");
    Flags.choice(
        spec,
        "--tier",
        Tier.class,
        "Translate to JVM bytecode: hot code (the default), none or all.");
    Flags.words(
        spec,
        "PROGRAM [ARGUMENT...]",
        "1..*",
        "Files of one folder, or a folder. What follows is the program's.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    Launch launch = new Launch(Invocation.of(flags.words()), console);
    if (flags.has("--procs")) {
      launch.options.procs((int) flags.number("--procs", 1, GoRuntime.MAX_PROCS));
    }
    launch.stats = flags.has("--stats");
    launch.tier = flags.choice("--tier", launch.tier);
    return launch.run();
  }
}
