package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Tests packages side by side. As in Go, they start in their order and are shown in it. */
final class TestRunner {
  final TestLine line;
  final Console console;
  final TestBuilder builder;
  final CoverProfile profile;

  /** A package that shares the process holds the read lock, and one that needs it all the other. */
  final ReadWriteLock process = new ReentrantReadWriteLock(/* fair= */ true);

  /** Set under -failfast, once a package has failed. */
  volatile boolean hasGivenUp;

  TestRunner(TestLine line, Console console) throws CompileException {
    this.line = line;
    this.console = console;
    this.builder = new TestBuilder(line, console::error);
    this.profile = new CoverProfile(line, builder.mode);
  }

  /** Returns whether all have passed. */
  boolean run() throws CompileException {
    builder.unfound.forEach(this::reportUnfound);
    ExecutorService workers = Executors.newFixedThreadPool(width());
    try {
      List<PackageRun> runs = new ArrayList<>();
      List<CompletableFuture<Boolean>> verdicts = new ArrayList<>();
      CompletableFuture<?> previous = CompletableFuture.completedFuture(null);
      for (List<Path> targets : builder.packages) {
        PackageRun run = new PackageRun(this, targets, previous);
        runs.add(run);
        verdicts.add(CompletableFuture.supplyAsync(run::test, workers));
        previous = run.started;
      }
      boolean passed = builder.unfound.isEmpty();
      for (int i = 0; i < runs.size(); i++) {
        runs.get(i).report.takeTurn();
        passed &= verdicts.get(i).join();
      }
      return passed;
    } catch (CompletionException e) {
      hasGivenUp = true;
      if (e.getCause() instanceof Error fault) {
        throw fault;
      }
      throw e.getCause() instanceof RuntimeException fault ? fault : e;
    } finally {
      workers.shutdownNow();
    }
  }

  private void reportUnfound(String word, CompileException cause) {
    PackageReport.Style style =
        line.has(TestFlag.JSON) ? PackageReport.Style.AS_EVENTS : PackageReport.Style.IF_FAILED;
    PackageReport report = new PackageReport(console, word, style);
    report.takeTurn();
    new BuildFailure(word, cause, null).show(report, console);
  }

  /** Benchmarks have the CPUs to themselves. */
  private int width() {
    String procs = console.environment().getOrDefault("GOMAXPROCS", "");
    long wanted = Runtime.getRuntime().availableProcessors();
    if (line.has(TestFlag.BENCH)) {
      wanted = 1;
    } else if (line.has(TestFlag.P)) {
      wanted = Long.parseLong(line.value(TestFlag.P));
    } else if (procs.matches("[1-9]\\d{0,8}")) {
      wanted = Long.parseLong(procs);
    }
    return (int) Math.max(Math.min(wanted, builder.packages.size()), 1);
  }
}
