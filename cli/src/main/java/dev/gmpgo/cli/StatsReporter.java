package dev.gmpgo.cli;

import dev.gmpgo.runtime.metrics.Stats;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Prints the scheduler's counts and the process's use of the processor once a second. */
final class StatsReporter implements AutoCloseable {
  private final GoRuntime runtime;
  private final Console console;
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private long lastNanos = System.nanoTime();
  private long lastCpuNanos = cpuNanos();

  StatsReporter(GoRuntime runtime, Console console) {
    this.runtime = runtime;
    this.console = console;
    var unused = clock.scheduleAtFixedRate(this::report, 1, 1, TimeUnit.SECONDS);
  }

  private void report() {
    Stats stats = runtime.stats();
    long nanos = System.nanoTime();
    long cpuNanos = cpuNanos();
    long percent = Math.round(100.0 * (cpuNanos - lastCpuNanos) / (nanos - lastNanos));
    lastNanos = nanos;
    lastCpuNanos = cpuNanos;
    console.error(
        "G="
            + stats.goroutines()
            + " P="
            + stats.procs()
            + " M="
            + stats.threads()
            + " idleM="
            + stats.idleThreads()
            + " cpu="
            + percent
            + "%\n");
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
  }

  @Override
  public void close() {
    clock.shutdown();
  }
}
