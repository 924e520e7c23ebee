package dev.gmpgo.inspect.explore;

import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.link.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Makes the runs of one target, which share an image, and has several threads go through them. */
final class Runner implements AutoCloseable {
  private static final long STALL_CHECK_MILLIS = 25;

  private final Target target;
  private final Points points;
  private final Image image;
  private final ExecutorService threads;

  private final Effects effects;
  private volatile boolean stopped;

  Runner(Target target, Effects effects, int jobs) {
    this.effects = effects;
    this.target = target;
    points = new Points(target);
    image = Vm.image(target.programs(), Image.Mode.COUNTED, points);
    threads = Executors.newFixedThreadPool(jobs);
  }

  /** With an audience, the run explains its findings. */
  Run prepare(Setting setting, Strategy strategy, @Nullable Audience audience) {
    return new Run(target, image, points, effects, setting, strategy, audience);
  }

  /** From any thread. Abandons every run from now on, but for those that explain a finding. */
  void stop() {
    stopped = true;
  }

  boolean isStopped() {
    return stopped;
  }

  Run complete(Run run) {
    complete(List.of(run));
    return run;
  }

  void complete(List<Run> runs) {
    List<Future<?>> futures = new ArrayList<>();
    for (Run run : runs) {
      futures.add(threads.submit(run));
    }
    for (int done = 0; done < runs.size(); ) {
      try {
        futures.get(done).get(STALL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
        done++;
      } catch (TimeoutException e) {
        for (Run run : runs.subList(done, runs.size())) {
          run.endIfStalled();
          if (stopped && !run.explains) {
            run.abandon();
          }
        }
      } catch (ExecutionException e) {
        throw new IllegalStateException(e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("the search was interrupted", e);
      }
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
