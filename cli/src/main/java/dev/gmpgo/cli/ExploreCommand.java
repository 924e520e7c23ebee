package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Allowance;
import dev.gmpgo.inspect.explore.Effects;
import dev.gmpgo.inspect.explore.Explorer;
import dev.gmpgo.inspect.explore.Survey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo explore}: its flags. {@link Exploration} or {@link Replaying} does the work. */
final class ExploreCommand implements Command {
  static final int REFUSED = 1;
  static final int FOUND = 3;
  private static final int INCOMPLETE = 4;

  private static final int DEFAULT_SCHEDULES = 100;
  private static final int DEFAULT_STEPS = 100_000;

  /** With the time to start and to explain, one search then ends within a minute. */
  private static final Duration DEFAULT_TIME_EACH = Duration.ofSeconds(40);

  /** Likewise for all the searches of one command, and ten minutes. */
  private static final Duration DEFAULT_TIME_IN_ALL = Duration.ofMinutes(8);

  private static final int MOST_JOBS = 256;

  private static final List<String> FOR_SEARCH =
      List.of(
          "--schedules",
          "--seed",
          "--steps",
          "--time",
          "--jobs",
          "--exhaustive",
          "--timing",
          "--known");
  private static final List<String> FOR_REPLAY =
      List.of("--trace", "--trace-limit", "--explain", "--tell");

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
        "explore --schedules 1000 --seed 2 -run TestShutdown ./server",
        "explore --time 30m --known explore.known ./...",
        "explore --replay TOKEN --explain examples/bugs/transfer.go");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    spec.usageMessage()
        .description(
            "Each schedule keeps the files that it writes, and its sockets on loopback, in memory."
                + " One that would reach another address or start a process is not explored,"
                + " unless --effects=real. Standard input is empty.",
            "Exits with 3 if it finds something; or else with 1 if a package does not compile or a"
                + " token is refused, and with 4 if something was not explored. Finding nothing is"
                + " no proof, unless --exhaustive says that it ran all schedules.");
    Flags.value(
        spec,
        "--schedules",
        "N",
        "Try this many for each test (default: " + DEFAULT_SCHEDULES + ").");
    Flags.value(spec, "--seed", "N", "Choose the schedules; each seed has others (default: 1).");
    Flags.value(
        spec,
        "--time",
        "D",
        "Share this long among the tests (default: 8m, and at most 40s for each).");
    Flags.value(
        spec,
        "--steps",
        "N",
        "Cut a run off after this many at which there was a choice (default: "
            + DEFAULT_STEPS
            + ", or as many as the test is seen to need).");
    Flags.toggle(spec, "--exhaustive", "Try to cover every schedule, or else say how far it got.");
    Flags.toggle(spec, "--timing", "Show the tests that fail only if a timer fires early.");
    Flags.value(spec, "--known", "FILE", "Leave out the findings that this file lists.");
    TestChoice.define(spec);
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
    Flags.toggle(spec, "--tell", "Tell a replay step by step, in your own lines.");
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
    boolean isExhaustive = flags.has("--exhaustive");
    Allowance allowance = Allowance.of(time(flags, DEFAULT_TIME_IN_ALL));
    Explorer.Effort effort =
        new Explorer.Effort(
            count(
                flags,
                "--schedules",
                isExhaustive ? Integer.MAX_VALUE : DEFAULT_SCHEDULES,
                Integer.MAX_VALUE),
            flags.has("--seed") ? flags.number("--seed", 0, Long.MAX_VALUE) : 1,
            count(flags, "--steps", DEFAULT_STEPS, Explorer.MOST_STEPS),
            !flags.has("--steps"),
            time(flags, DEFAULT_TIME_EACH),
            isExhaustive,
            flags.has("--timing"),
            knownIds(flags));
    // Runs that share real files and ports would get in each other's way.
    int usual = effects == Effects.REAL ? 1 : Runtime.getRuntime().availableProcessors();
    int jobs = count(flags, "--jobs", usual, MOST_JOBS);
    return new Exploration(flags, console, effort, effects, jobs).search(all, allowance);
  }

  static int status(Survey survey) {
    return survey.findings() > 0 ? FOUND : survey.gaps() > 0 ? INCOMPLETE : 0;
  }

  private static Duration time(Flags flags, Duration absent) {
    try {
      Duration time = flags.has("--time") ? TestFlag.duration(flags.value("--time")) : absent;
      if (time.compareTo(Duration.ZERO) > 0) {
        return time;
      }
    } catch (IllegalArgumentException e) {
      // Reported as a time that is too short is.
    }
    throw flags.misuse(
        "--time needs a duration such as 90s or 10m, not '" + flags.value("--time") + "'");
  }

  /** Any line that is no finding's, such as a comment, simply matches none. */
  private static Set<String> knownIds(Flags flags) {
    if (!flags.has("--known")) {
      return Set.of();
    }
    try {
      String text = Files.readString(Path.of(flags.value("--known")));
      return Set.copyOf(text.replace("\ufeff", "").lines().map(String::strip).toList());
    } catch (IOException e) {
      throw flags.misuse(
          "--known needs a readable file of UTF-8 text, and '"
              + flags.value("--known")
              + "' is none");
    }
  }

  private static int count(Flags flags, String name, int absent, int most) {
    return flags.has(name) ? (int) flags.number(name, 1, most) : absent;
  }
}
