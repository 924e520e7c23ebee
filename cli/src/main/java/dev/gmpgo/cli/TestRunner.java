package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.TestProgram;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Root;
import dev.gmpgo.inspect.race.RaceReporter;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Tests one package at a time, each on a machine of its own, and sums it up as Go does. */
final class TestRunner {
  private static final String NO_TESTS_WARNING = "testing: warning: no tests to run\n";

  private final Engine engine = new Engine();
  private final Console console;
  private final List<String> arguments;
  private final Tier tier;
  private final boolean race;

  /** Whether output is shown as it comes, rather than after a failure. */
  private final boolean live;

  private final boolean showsStatus;

  TestRunner(
      Console console,
      List<String> arguments,
      Tier tier,
      boolean race,
      boolean live,
      boolean showsStatus) {
    this.console = console;
    this.arguments = arguments;
    this.tier = tier;
    this.race = race;
    this.live = live;
    this.showsStatus = showsStatus;
  }

  /** Standard output and standard error together. */
  private final class Output extends OutputStream {
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private boolean endsLine = true;
    private boolean warnedOfNoTests;

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      (live ? console.out() : held).write(bytes, offset, length);
      endsLine = length == 0 ? endsLine : bytes[offset + length - 1] == '\n';
      warnedOfNoTests |=
          length == NO_TESTS_WARNING.length()
              && new String(bytes, offset, length, UTF_8).equals(NO_TESTS_WARNING);
    }

    synchronized void end(boolean passed) {
      if (live || !passed) {
        console.print(held.toString(UTF_8) + (endsLine ? "" : "\n"));
      }
    }
  }

  /** Returns whether the package has passed. */
  boolean test(List<Path> targets) throws CompileException {
    String path = Root.importPath(targets);
    TestProgram program;
    try {
      program = engine.compileTests(targets);
    } catch (CompileException e) {
      console.error("# " + path + "\n");
      console.report(e);
      console.print("FAIL\t" + path + " [build failed]\n");
      return false;
    }
    if (!program.tested().hasTestFiles()) {
      console.print("?   \t" + path + "\t[no test files]\n");
      return true;
    }
    Output output = new Output();
    long startNanos = System.nanoTime();
    int status = run(program, output);
    String summary =
        String.format(Locale.ROOT, "\t%s\t%.3fs", path, (System.nanoTime() - startNanos) / 1e9);
    output.end(status == 0);
    if (status == 0) {
      console.print("ok  " + summary + (output.warnedOfNoTests ? " [no tests to run]\n" : "\n"));
    } else {
      console.print((showsStatus ? "exit status " + status + "\n" : "") + "FAIL" + summary + "\n");
    }
    return status == 0;
  }

  private int run(TestProgram program, Output output) {
    Path folder = program.tested().folder();
    Map<String, String> environment = new TreeMap<>(console.environment());
    environment.put("PWD", folder.toString());
    Config config =
        new Config(
            program.osArgs(arguments),
            environment,
            folder,
            InputStream.nullInputStream(),
            output,
            output,
            Config.EVERYTHING);
    Options options = Executable.optionsFrom(environment);
    RaceReporter races = race ? program.executable().startDetectingRaces(config, options) : null;
    Ending ending =
        (races != null ? races.machine : program.executable().start(config, options, tier)).await();
    if (ending.cause() != null) {
      console.reportOwnFault(ending.cause());
    }
    return races == null ? ending.status() : races.finish(ending.status());
  }
}
