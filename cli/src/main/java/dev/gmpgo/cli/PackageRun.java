package dev.gmpgo.cli;

import dev.gmpgo.engine.SelfStarting;
import dev.gmpgo.engine.TestProgram;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.testing.Coverage;
import dev.gmpgo.engine.testing.TestMain;
import dev.gmpgo.vm.machine.Config;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/** Compiles one package's tests, runs them on a machine of their own, and sums up as Go does. */
final class PackageRun {
  /** With these a package can touch what all in the JVM share, such as signals and limits. */
  private static final List<String> PROCESS_WIDE = List.of("os/signal", "syscall");

  /** How long after its time-out a binary is ended, if its own timer has not been started. */
  private static final Duration GRACE = Duration.ofMinutes(1);

  final PackageReport report;

  /** Completes when the next package may start. */
  final CompletableFuture<@Nullable Void> started = new CompletableFuture<>();

  private final TestRunner runner;
  private final TestLine line;
  private final List<Path> targets;
  private final String path;
  private final CompletableFuture<?> previous;

  /** Whether Go would not read the output, and so would repeat none of it in its summary. */
  private final boolean unread;

  PackageRun(TestRunner runner, List<Path> targets, CompletableFuture<?> previous)
      throws CompileException {
    this.runner = runner;
    this.line = runner.line;
    this.targets = targets;
    this.path = runner.builder.importPath(targets);
    this.previous = previous;
    this.unread = line.patterns().isEmpty() || line.has(TestFlag.BENCH);
    PackageReport.Style style = PackageReport.Style.IF_FAILED;
    if (line.has(TestFlag.JSON)) {
      style = PackageReport.Style.AS_EVENTS;
    } else if (unread || line.has(TestFlag.V) || line.has(TestFlag.LIST)) {
      style = PackageReport.Style.AS_IT_COMES;
    }
    this.report = new PackageReport(runner.console, path, style);
  }

  /** Returns whether the package has not failed. */
  boolean test() {
    TestMain main = null;
    try {
      main = runner.builder.load(targets);
      TestProgram program = runner.builder.compile(main);
      previous.join();
      return main.tested().hasTestFiles() ? runWhenFree(program) : passOver(main);
    } catch (CompileException e) {
      previous.join();
      if (!runner.hasGivenUp) {
        new BuildFailure(path, e, main).show(report, runner.console);
      }
      return false;
    } catch (IOException e) {
      report.say("gmpgo: " + e.getMessage() + "\n");
      report.end("FAIL\t" + path + "\n", "fail");
      return false;
    } finally {
      started.complete(null);
    }
  }

  private boolean passOver(TestMain main) throws IOException {
    if (runner.hasGivenUp) {
      return true;
    }
    report.start();
    Coverage coverage = runner.builder.ownCoverage(main);
    List<String> blocks = coverage == null ? List.of() : coverage.blocks();
    runner.profile.add(blocks.stream().map(block -> block + " 0").toList());
    if (blocks.isEmpty()) {
      report.end("?   \t" + path + "\t[no test files]\n", "skip");
    } else {
      boolean none = blocks.stream().allMatch(block -> block.endsWith(" 0"));
      report.end(
          "\t" + path + "\t\tcoverage: " + (none ? "[no statements]" : "0.0% of statements") + "\n",
          "pass");
    }
    return true;
  }

  private boolean runWhenFree(TestProgram program) throws IOException {
    boolean shares =
        program.executable().parts().stream()
            .allMatch(part -> Collections.disjoint(part.source().imports(), PROCESS_WIDE));
    Lock lock = shares ? runner.process.readLock() : runner.process.writeLock();
    lock.lock();
    try (Scratch scratch = new Scratch(runner.console)) {
      if (runner.hasGivenUp) {
        return true;
      }
      report.start();
      started.complete(null);
      long startNanos = System.nanoTime();
      int status = run(program, world(program, scratch));
      double seconds = (System.nanoTime() - startNanos) / 1e9;
      if (runner.profile.isWanted() && Files.exists(profileIn(scratch))) {
        runner.profile.add(Files.readAllLines(profileIn(scratch)).stream().skip(1).toList());
      }
      sumUp(status, String.format(Locale.ROOT, "\t%s\t%.3fs", path, seconds));
      return status == 0;
    } finally {
      lock.unlock();
    }
  }

  private void sumUp(int status, String summary) {
    if (status == 0) {
      report.end("ok  " + summary + (unread ? "" : report.remarks()) + "\n", "pass");
      return;
    }
    if (line.has(TestFlag.FAILFAST)) {
      runner.hasGivenUp = true;
    }
    if (unread || report.isEmpty()) {
      report.say("exit status " + status + "\n");
    }
    report.end("FAIL" + summary + "\n", "fail");
  }

  private static Path profileIn(Scratch scratch) throws IOException {
    return scratch.folder().resolve("profile");
  }

  private Config world(TestProgram program, Scratch scratch) throws IOException {
    Path folder = program.tested().folder();
    Map<String, String> environment = new TreeMap<>(runner.console.environment());
    environment.put("PWD", folder.toString());
    // As under go test, a test that runs go gets the one whose library it was built with.
    GoInstallation go = program.executable().library().go();
    if (go != null) {
      environment.merge(
          "PATH",
          go.command().getParent(),
          (rest, bin) -> rest.isEmpty() ? bin : bin + File.pathSeparator + rest);
    }
    List<String> arguments = new ArrayList<>();
    if (runner.builder.mode != null) {
      environment.put("GOCOVERDIR", scratch.folder().toString());
      arguments.add("-test.gocoverdir=" + scratch.folder());
    }
    if (runner.profile.isWanted()) {
      arguments.add("-test.coverprofile=" + profileIn(scratch));
    }
    arguments.addAll(line.arguments());
    List<String> osArgs = program.osArgs(arguments);
    if (SelfStarting.isPossible(program.executable())) {
      OwnBinary binary =
          OwnBinary.of(true, targets, program.executable(), line.words, runner.console);
      osArgs.set(0, binary.write(scratch, osArgs.get(0)));
    }
    return new Config(
        osArgs,
        environment,
        folder,
        InputStream.nullInputStream(),
        report,
        report,
        Config.EVERYTHING);
  }

  private int run(TestProgram program, Config config) {
    Started binary = new Started(program.executable(), config, line);
    CompletableFuture<Boolean> overdue = new CompletableFuture<>();
    Duration timeout = TestFlag.duration(line.timeout());
    if (timeout.compareTo(Duration.ZERO) > 0 && !line.has(TestFlag.BENCH)) {
      CompletableFuture<?> unused =
          overdue
              .completeOnTimeout(true, timeout.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS)
              .thenAccept(late -> binary.machine.exit(2));
    }
    int status = binary.await(report::say);
    if (!overdue.complete(false)) {
      report.say("*** Test killed: ran too long (a minute past " + line.timeout() + ").\n");
    }
    return status;
  }
}
