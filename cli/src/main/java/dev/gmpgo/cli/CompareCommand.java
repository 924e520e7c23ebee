package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.trace.Sentences;
import dev.gmpgo.runtime.host.Costs;
import dev.gmpgo.runtime.metrics.Counters;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo compare}. */
final class CompareCommand implements Command {
  private static final String ROW = "%5s  %-5s %9s %11s %11s %10s %8s %8s %11s%s\n";
  private static final String LEGEND =
      """
      The lock is the global queue's, and "waited" is the time lost to it, summed over threads.
      A migration is a goroutine resuming on another thread than it last ran on.
      """;

  @Override
  public String name() {
    return "compare";
  }

  @Override
  public String summary() {
    return "Run a program under the G-M and the G-M-P scheduler, and tabulate both.";
  }

  @Override
  public List<String> examples() {
    return List.of("compare main.go", "compare --seed 1 --procs 1,2,4,...,64 main.go");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.parser().stopAtPositional(true);
    spec.usageMessage()
        .description(
            "The program runs several times, side effects included, with no input and its output"
                + " dropped.");
    Flags.value(spec, "--procs", "N,N", "The values of GOMAXPROCS to try; ... doubles.");
    Flags.value(spec, "--seed", "N", "Simulate the threads, so that any number of Ps can run.");
    BuildFlags.define(spec);
    Flags.words(spec, "PROGRAM [ARGUMENT...]", "1..*", "As for run.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    List<Integer> procs = flags.has("--procs") ? procs(flags) : List.of(0);
    Options options = new Options();
    if (flags.has("--seed")) {
      options.seed(flags.number("--seed", 0, Long.MAX_VALUE));
    }
    BuildSettings settings = BuildFlags.read(flags, console);
    Invocation invocation = Invocation.of(flags.words()).resolved(settings);
    Executable program = new Engine(settings).compile(invocation.targets()).requireMain();
    Image image = program.image(options, Tier.AUTO);
    OutputStream nowhere = OutputStream.nullOutputStream();
    Config config =
        console.withStreams(InputStream.nullInputStream(), nowhere, nowhere).configFor(invocation);
    if (options.isSimulated()) {
      console.print("A simulation, not a measurement. It charges " + Costs.describe() + ".\n");
    } else {
      console.print("Real threads, after one run to warm the JVM up.\n");
      start(program, image, config, options).await();
    }
    console.print(
        String.format(
            ROW,
            "procs",
            "model",
            "time",
            "lock taken",
            "lock waits",
            "waited",
            "threads",
            "steals",
            "migrations",
            ""));
    int status = 0;
    for (int count : procs) {
      for (Options.Model model : List.of(Options.Model.GM, Options.Model.GMP)) {
        Machine machine = start(program, image, config, options.procs(count).model(model));
        int startingProcs = count == 0 ? machine.runtime().cpus() : count;
        Ending ending = machine.await();
        console.print(row(startingProcs, machine.runtime(), ending));
        status = status == 0 ? ending.status() : status;
      }
    }
    console.print(LEGEND);
    return status;
  }

  private static Machine start(Executable program, Image image, Config config, Options options) {
    Machine machine = Vm.machine(image, config, options);
    machine.start(program.linked().initializers(), Executable.MAIN);
    return machine;
  }

  private static String row(int procs, GoRuntime runtime, Ending ending) {
    Counters counters = runtime.counters();
    return String.format(
        Locale.ROOT,
        ROW,
        procs,
        runtime.hasPs() ? "G-M-P" : "G-M",
        Sentences.duration(counters.elapsedNanos()),
        counters.lockAcquisitions(),
        counters.lockWaits(),
        Sentences.duration(counters.lockWaitNanos()),
        counters.threadsCreated(),
        counters.steals(),
        counters.migrations(),
        (runtime.procs() == procs ? "" : "  (it set GOMAXPROCS to " + runtime.procs() + ")")
            + (ending.status() == 0 ? "" : "  (exit status " + ending.status() + ")"));
  }

  private static List<Integer> procs(Flags flags) {
    String list = flags.value("--procs");
    List<Integer> counts = new ArrayList<>();
    boolean doubling = false;
    for (String word : list.split(",", -1)) {
      int count = word.matches("[0-9]{1,5}") ? Integer.parseInt(word) : 0;
      if (count >= 1 && count <= GoRuntime.MAX_PROCS) {
        while (doubling && 2 * counts.get(counts.size() - 1) < count) {
          counts.add(2 * counts.get(counts.size() - 1));
        }
        counts.add(count);
        doubling = false;
      } else if (word.equals("...") && !counts.isEmpty() && !list.endsWith("...")) {
        doubling = true;
      } else {
        throw flags.misuse(
            "--procs needs numbers from 1 to " + GoRuntime.MAX_PROCS + ", not '" + word + "'");
      }
    }
    return counts;
  }
}
