package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.vm.link.Tier;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo test}, whose flags are those of {@code go test}. */
final class TestCommand implements Command {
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
    return List.of(
        "test ./...",
        "test -v -run TestParse/empty",
        "test -coverprofile cover.out ./...",
        "test -bench . ./sorting");
  }

  @Override
  public void define(CommandSpec spec) {
    Flags.leaveUnparsed(spec);
    for (TestFlag flag : TestFlag.values()) {
      if (flag.takesValue()) {
        Flags.value(spec, "-" + flag.word(), flag.label, flag.description);
      } else {
        Flags.toggle(spec, "-" + flag.word(), flag.description);
      }
    }
    BuildFlags.define(spec);
    Flags.choice(spec, "--tier", Tier.class, "As for run.");
    Flags.value(spec, "-args", "ARGUMENT...", "Give the rest of the line to the tests.");
    Flags.words(
        spec,
        "[PACKAGE...]",
        "0..*",
        "Folders or import paths, with ... for any text, or files. Other flags after them are the tests' own.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    TestLine line = new TestLine(flags, flags.asTyped(), console, Console.workingDirectory());
    if (line.has(TestFlag.P) && Long.parseLong(line.value(TestFlag.P)) < 1) {
      throw flags.misuse("-p must be a positive integer: " + line.value(TestFlag.P));
    }
    boolean passed = new TestRunner(line, console).run();
    if (!passed && !line.patterns().isEmpty() && !line.has(TestFlag.JSON)) {
      console.print("FAIL\n");
    }
    return passed ? 0 : 1;
  }
}
