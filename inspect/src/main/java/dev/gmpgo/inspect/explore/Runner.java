package dev.gmpgo.inspect.explore;

import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Makes the runs of one target, and has several threads go through them. */
final class Runner implements AutoCloseable {
  private static final long STALL_CHECK_MILLIS = 25;

  // Shares of the heap's limit: with garbage, and without.
  private static final double HEAP_TO_LOOK_INTO = 0.8;
  private static final double HEAP_TOO_FULL = 0.65;

  /** What the runs under the same rules share. */
  private record Stage(Points points, Image image) {}

  private final Target target;
  private final Map<Rules, Stage> stages = new EnumMap<>(Rules.class);
  private final ExecutorService threads;

  private final Effects effects;
  private volatile boolean stopped;

  Runner(Target target, Effects effects, int jobs) {
    this.effects = effects;
    this.target = target;
    threads = Executors.newFixedThreadPool(jobs);
  }

  /** With an audience, the run explains its findings. */
  Run prepare(Setting setting, Strategy strategy, @Nullable Audience audience) {
    Stage stage = stages.computeIfAbsent(setting.rules(), this::newStage);
    return new Run(target, stage.image, stage.points, effects, setting, strategy, audience, null);
  }

  boolean isTest(int which) {
    return target.cases().get(which).isTest();
  }

  private Stage newStage(Rules rules) {
    Points points = new Points(target, rules);
    // Translated code does not stop where the first rules do.
    Tier tier = rules == Rules.FIRST ? Tier.INTERP : Tier.AUTO;
    return new Stage(points, Vm.observedImage(target.programs(), Image.Mode.COUNTED, tier, points));
  }

  /** From any thread. Abandons every run from now on, but for those that explain a finding. */
  void stop() {
    stopped = true;
  }

  boolean isStopped() {
    return stopped;
  }

  Outcome complete(Run run, Allowance allowance) {
    return complete(new ArrayDeque<>(List.of(run)), allowance).get(0);
  }

  /** Empties {@code runs}, so that a finished one's values can go. Abandons those that are late. */
  List<Outcome> complete(ArrayDeque<Run> runs, Allowance allowance) {
    ArrayDeque<Future<?>> futures = new ArrayDeque<>();
    for (Run run : runs) {
      futures.add(threads.submit(run));
    }
    try {
      return await(runs, futures, allowance);
    } finally {
      runs.forEach(Run::abandon); // After a crash, so that they hold up no other case.
    }
  }

  private List<Outcome> await(
      ArrayDeque<Run> runs, ArrayDeque<Future<?>> futures, Allowance allowance) {
    List<Outcome> outcomes = new ArrayList<>();
    while (!runs.isEmpty()) {
      if (isDone(futures.element())) {
        futures.remove();
        outcomes.add(runs.remove().outcome);
      } else {
        runs.forEach(isHeapFull() ? Run::giveUpForMemory : Run::endIfStalled);
      }
      for (Run run : runs) {
        if (allowance.isSpent() || (stopped && !run.explains)) {
          run.abandon();
        }
      }
    }
    return outcomes;
  }

  /** Says so early, since a heap that is really full would end the whole command. */
  private static boolean isHeapFull() {
    if (heapShare() < HEAP_TO_LOOK_INTO) {
      return false;
    }
    System.gc();
    return heapShare() > HEAP_TOO_FULL;
  }

  private static double heapShare() {
    Runtime jvm = Runtime.getRuntime();
    return (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
  }

  private static boolean isDone(Future<?> future) {
    try {
      future.get(STALL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the search was interrupted", e);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
