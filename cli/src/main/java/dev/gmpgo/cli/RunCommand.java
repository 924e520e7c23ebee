package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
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
        "run --seed 1 --explain examples/ten_adds.go",
        "run ./cmd/server -port 8080");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    Flags.value(spec, "--procs", "N", "Set GOMAXPROCS, the number of Ps (default: the CPUs).");
    Flags.toggle(spec, "--stats", "Print counts of Gs, Ps and Ms each second on standard error.");
    Flags.toggle(spec, "--top", "Show the Ps, queues and Ms live, above the program's output.");
    Tracing.define(spec);
    Flags.choice(
        spec,
        "--sched",
        Options.Model.class,
        "Use Go's scheduler (the default), or the one before Ps.");
    Flags.value(
        spec,
        "--seed",
        "N",
        "Simulate 4 CPUs and the clock: a seed fixes all but input from outside.");
    Flags.choice(
        spec,
        "--tier",
        Tier.class,
        "Translate to JVM bytecode: hot code (the default), none or all.");
    Flags.toggle(spec, "--profile", "At the end, print where the time went, by function and line.");
    Flags.toggle(spec, "--race", "Report data races, and then exit with 66.");
    BuildFlags.define(spec);
    Flags.words(
        spec,
        "PROGRAM [ARGUMENT...]",
        "1..*",
        "Files of one folder, a folder or an import path. What follows is the program's.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    Launch launch = new Launch(Invocation.of(flags.words()), console);
    if (flags.has("--procs")) {
      launch.options.procs((int) flags.number("--procs", 1, GoRuntime.MAX_PROCS));
    }
    launch.options.model(flags.choice("--sched", Options.Model.GMP));
    if (flags.has("--seed")) {
      launch.options.seed(flags.number("--seed", 0, Long.MAX_VALUE));
    }
    if (flags.has("--top") && !console.errIsTerminal()) {
      throw flags.misuse("--top needs a terminal on standard error; --stats does not");
    }
    if (flags.has("--profile") && flags.has("--seed")) {
      throw flags.misuse("--profile samples real threads, and --seed simulates them");
    }
    launch.settings = BuildFlags.read(flags, console);
    launch.race = flags.has("--race");
    launch.profile = flags.has("--profile");
    launch.top = flags.has("--top");
    launch.tracing = Tracing.of(flags, console);
    launch.stats = flags.has("--stats");
    launch.tier = flags.choice("--tier", launch.tier);
    return launch.run();
  }
}
