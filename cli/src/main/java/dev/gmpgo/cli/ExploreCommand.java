package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Effects;
import dev.gmpgo.inspect.explore.Explorer;
import dev.gmpgo.inspect.explore.Survey;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo explore}: its flags. {@link Exploration} or {@link Replaying} does the work. */
final class ExploreCommand implements Command {
  static final int REFUSED = 1;
  static final int FOUND = 3;
  private static final int INCOMPLETE = 4;

  private static final int DEFAULT_SCHEDULES = 100;
  private static final int DEFAULT_STEPS = 100_000;

  private static final int MOST_JOBS = 256;

  private static final List<String> FOR_SEARCH =
      List.of("--schedules", "--seed", "--steps", "--run", "--jobs");
  private static final List<String> FOR_REPLAY = List.of("--trace", "--trace-limit", "--explain");

  @Override
  public String name() {
    return "explore";
  }

  @Override
  public String summary() {
    return "Search a program's schedules for races, deadlocks, leaks and panics.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "explore examples/bugs/transfer.go",
        "explore ./...",
        "explore --schedules 1000 --seed 2 --run TestShutdown ./server",
        "explore --replay TOKEN --explain examples/bugs/transfer.go");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    spec.usageMessage()
        .description(
            "The program may read files. One that would write a file, use the network or start a"
                + " process is not explored, unless --effects=real. Its standard input is empty.",
            "Exits with 3 if it finds something; or else with 1 if a package does not compile or a"
                + " token is refused, and with 4 if something was not explored. Finding nothing is"
                + " no proof.");
    Flags.value(
        spec,
        "--schedules",
        "N",
        "Try this many for each test (default: " + DEFAULT_SCHEDULES + ").");
    Flags.value(spec, "--seed", "N", "Choose the schedules; each seed has others (default: 1).");
    Flags.value(
        spec,
        "--steps",
        "N",
        "Cut a run off after this many (default: "
            + DEFAULT_STEPS
            + "); if that happens, a few get "
            + Explorer.LONG_RUN_FACTOR
            + " times as many.");
    Flags.value(spec, "--run", "REGEXP", "Explore only the tests that match.");
    Flags.choice(
        spec,
        "--effects",
        Effects.class,
        "With real, each schedule really writes files, connects and starts processes.");
    Flags.value(
        spec,
        "--jobs",
        "N",
        "Run this many schedules at once (default: the CPUs; 1 with effects).");
    Flags.toggle(spec, "--json", "Report as one JSON object, alone on standard output.");
    Flags.value(spec, "--replay", "TOKEN", "Run the schedule of a finding, and show its output.");
    Tracing.define(spec);
    BuildFlags.define(spec);
    Flags.words(
        spec,
        "PACKAGE... [-- ARGUMENT...]",
        "1..*",
        "Files of one folder, or folders and import paths, with /... for all below. Each test is explored, or else the program.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    boolean replays = flags.has("--replay");
    for (String flag : replays ? FOR_SEARCH : FOR_REPLAY) {
      if (flags.has(flag)) {
        throw flags.misuse(flag + (replays ? " does not go with --replay" : " needs --replay"));
      }
    }
    Effects effects = flags.choice("--effects", Effects.NONE);
    List<Explorable> all = Explorable.allIn(flags, BuildFlags.read(flags, console));
    if (replays) {
      if (all.size() > 1) {
        throw flags.misuse("--replay takes the one package that the token was made for");
      }
      return new Replaying(flags, console, all.get(0), effects).replay(flags.value("--replay"));
    }
    Explorer.Effort effort =
        new Explorer.Effort(
            count(flags, "--schedules", DEFAULT_SCHEDULES, Integer.MAX_VALUE),
            flags.has("--seed") ? flags.number("--seed", 0, Long.MAX_VALUE) : 1,
            count(flags, "--steps", DEFAULT_STEPS, Explorer.MOST_STEPS));
    // Runs that share real files and ports would get in each other's way.
    int usual = effects == Effects.REAL ? 1 : Runtime.getRuntime().availableProcessors();
    int jobs = count(flags, "--jobs", usual, MOST_JOBS);
    return new Exploration(flags, console, effort, effects, jobs).search(all);
  }

  static int status(Survey survey) {
    return survey.findings() > 0 ? FOUND : survey.gaps() > 0 ? INCOMPLETE : 0;
  }

  private static int count(Flags flags, String name, int absent, int most) {
    return flags.has(name) ? (int) flags.number(name, 1, most) : absent;
  }
}
