package dev.gmpgo.engine.golden;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.library.InstalledGo;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs any folders of golden cases in one JVM, and prints those that fail.
 *
 * <pre>
 * Batch [--check] [--library=L] [--tier=T] [--procs=N] [--sched=gm] [--seed=N]
 *       [--repeat=N] [--times] PATH...
 * </pre>
 */
final class Batch {
  private static final int MAX_REPORT_LENGTH = 900;

  private final List<GoldenCase> cases = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private Engine engine = new Engine();
  private Tier tier = Tier.AUTO;
  private Consumer<Options> scheduling = options -> {};
  private boolean checkOnly;
  private boolean showTimes;
  private int repeat = 1;

  public static void main(String[] args) throws IOException, InterruptedException {
    Batch batch = new Batch();
    for (String word : args) {
      batch.read(word);
    }
    System.exit(batch.run() ? 0 : 1);
  }

  private void read(String word) {
    String[] flag = word.split("=", 2);
    String value = flag.length > 1 ? flag[1].toUpperCase(Locale.ROOT) : "";
    switch (flag[0]) {
      case "--check" -> checkOnly = true;
      case "--times" -> showTimes = true;
      case "--library" ->
          engine = new Engine(InstalledGo.settings(Libraries.Choice.valueOf(value)));
      case "--tier" -> tier = Tier.valueOf(value);
      case "--procs" -> environment.put("GOMAXPROCS", value);
      case "--repeat" -> repeat = Integer.parseInt(value);
      case "--sched" ->
          scheduling = scheduling.andThen(options -> options.model(Options.Model.valueOf(value)));
      case "--seed" ->
          scheduling = scheduling.andThen(options -> options.seed(Long.parseLong(value)));
      default -> {
        if (!cases.addAll(GoldenCase.under(Path.of(word)))) {
          throw new IllegalArgumentException("no such flag, and no case there: " + word);
        }
      }
    }
  }

  private boolean run() throws IOException, InterruptedException {
    GoldenRunner runner = new GoldenRunner(engine, tier, environment, scheduling, checkOnly);
    int failed = 0;
    for (int i = 0; i < repeat * cases.size(); i++) {
      GoldenCase golden = cases.get(i % cases.size());
      long start = System.nanoTime();
      Optional<String> fault = runner.fault(golden);
      if (fault.isPresent()) {
        failed++;
        String report = "FAIL " + golden.path + ": " + fault.get().strip();
        System.out.println(report.substring(0, Math.min(report.length(), MAX_REPORT_LENGTH)));
      }
      if (showTimes) {
        System.out.println((System.nanoTime() - start) / 1_000_000 + " ms " + golden.path);
      }
    }
    System.out.println((repeat * cases.size() - failed) + " passed, " + failed + " failed");
    return failed == 0;
  }
}
