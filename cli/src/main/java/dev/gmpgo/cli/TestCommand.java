package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.testing.Patterns;
import dev.gmpgo.vm.link.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo test}, whose flags are those of {@code go test}. */
final class TestCommand implements Command {
  /** Flags of Go's, which would otherwise be taken for the tests' own. */
  private static final String UNSUPPORTED =
      "-(cover.*|fuzz.*|(cpu|mem|block|mutex)profile|json|tags|vet|trace|[gl][cd]flags)";

  /** A flag that package testing reads. One without a label takes no value. */
  private record Passed(String name, String label, String description) {}

  private static List<Passed> passed() {
    return List.of(
        new Passed("v", "", "Show every test and its log."),
        new Passed("run", "REGEXP", "Run only the tests that match; / separates subtests."),
        new Passed("skip", "REGEXP", "Leave out the tests that match."),
        new Passed("list", "REGEXP", "Name the tests that match, and run none."),
        new Passed("count", "N", "Run each test and benchmark N times."),
        new Passed("timeout", "D", "Panic after D, unless it is 0 (default: 10m)."),
        new Passed("short", "", "Ask tests to be quick."),
        new Passed("failfast", "", "Start no test after one has failed."),
        new Passed("parallel", "N", "Run at most N tests at once (default: GOMAXPROCS)."),
        new Passed("cpu", "N,...", "Run with each of these as GOMAXPROCS."),
        new Passed("shuffle", "on|SEED", "Run the tests in random order."),
        new Passed("bench", "REGEXP", "Run the benchmarks that match."),
        new Passed("benchtime", "D|Nx", "Run each benchmark for D (default: 1s), or N times."),
        new Passed("benchmem", "", "Show the bytes of the JVM's heap that benchmarks allocate."));
  }

  @Override
  public String name() {
    return "test";
  }

  @Override
  public String summary() {
    return "Run the tests, examples and benchmarks of packages, as go test does.";
  }

  @Override
  public List<String> examples() {
    return List.of("test ./...", "test -v -run TestParse/empty", "test -bench . ./sorting");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser()
        .posixClusteredShortOptionsAllowed(false)
        .overwrittenOptionsAllowed(true)
        .unmatchedOptionsArePositionalParams(true)
        .unmatchedOptionsAllowedAsOptionParameters(true);
    for (Passed flag : passed()) {
      if (flag.label.isEmpty()) {
        Flags.toggle(spec, "-" + flag.name, flag.description);
      } else {
        Flags.value(spec, "-" + flag.name, flag.label, flag.description);
      }
    }
    Flags.toggle(spec, "-race", "Report data races, and fail the tests that have them.");
    Flags.choice(spec, "--tier", Tier.class, "As for run.");
    Flags.rest(spec, "-args", "ARGUMENT...", "Give the rest of the line to the tests.");
    Flags.words(
        spec,
        "[PACKAGE...]",
        "0..*",
        "Folders, with /... for all below, or files. Other flags after them are the tests' own.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    List<String> words = flags.words();
    List<String> patterns = words.stream().takeWhile(word -> !word.startsWith("-")).toList();
    for (String word : words) {
      String name = word.split("=", 2)[0];
      if (name.matches(UNSUPPORTED)) {
        throw flags.misuse(name + " is not supported by gmpgo");
      }
    }
    List<String> arguments = new ArrayList<>(List.of("-test.timeout=10m"));
    for (Passed flag : passed()) {
      if (flags.has("-" + flag.name)) {
        arguments.add("-test." + flag.name + "=" + flags.value("-" + flag.name));
      }
    }
    arguments.addAll(words.subList(patterns.size(), words.size()));
    arguments.addAll(flags.rest("-args"));

    boolean here = patterns.isEmpty();
    boolean live =
        here || flags.value("-v").equals("true") || flags.has("-bench") || flags.has("-list");
    TestRunner runner =
        new TestRunner(
            console,
            arguments,
            flags.choice("--tier", Tier.AUTO),
            flags.value("-race").equals("true"),
            live,
            here || flags.has("-bench"));
    boolean passed = true;
    for (List<Path> targets : Patterns.expand(here ? List.of(".") : patterns)) {
      passed &= runner.test(targets);
    }
    if (!passed && !here) {
      console.print("FAIL\n");
    }
    return passed ? 0 : 1;
  }
}
