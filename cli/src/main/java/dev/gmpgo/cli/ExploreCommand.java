package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Explorer;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo explore}: its flags. {@link Exploration} does the work. */
final class ExploreCommand implements Command {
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
        "explore --schedules 1000 --seed 2 --run TestShutdown ./server",
        "explore --replay TOKEN --explain examples/bugs/transfer.go");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    spec.usageMessage()
        .description(
            "The program really runs for each schedule, so its side effects are repeated: files"
                + " written, requests sent, commands started. Its standard input is empty.",
            "Exits with 3 if it finds something, and with 1 if the program does not compile or a"
                + " token is refused. Finding nothing is no proof.");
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
    Flags.value(spec, "--jobs", "N", "Run this many schedules at once (default: the CPUs).");
    Flags.toggle(spec, "--json", "Report as one JSON object, alone on standard output.");
    Flags.value(spec, "--replay", "TOKEN", "Run the schedule of a finding, and show its output.");
    Tracing.define(spec);
    Flags.words(
        spec,
        "PROGRAM [ARGUMENT...]",
        "1..*",
        "Files of one folder, or a folder. If there are test files, each test is explored.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    boolean replays = flags.has("--replay");
    for (String flag : replays ? FOR_SEARCH : FOR_REPLAY) {
      if (flags.has(flag)) {
        throw flags.misuse(flag + (replays ? " does not go with --replay" : " needs --replay"));
      }
    }
    Exploration exploration = new Exploration(flags, console);
    if (replays) {
      return exploration.replay(flags.value("--replay"));
    }
    Explorer.Effort effort =
        new Explorer.Effort(
            count(flags, "--schedules", DEFAULT_SCHEDULES, Integer.MAX_VALUE),
            flags.has("--seed") ? flags.number("--seed", 0, Long.MAX_VALUE) : 1,
            count(flags, "--steps", DEFAULT_STEPS, Explorer.MOST_STEPS));
    int cpus = Runtime.getRuntime().availableProcessors();
    return exploration.search(effort, count(flags, "--jobs", cpus, MOST_JOBS));
  }

  private static int count(Flags flags, String name, int absent, int most) {
    return flags.has(name) ? (int) flags.number(name, 1, most) : absent;
  }
}
