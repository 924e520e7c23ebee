package dev.gmpgo.runtime.sched;

import java.util.function.BiConsumer;

/** A finished run of scripted goroutines. */
final class Run extends Endings {
  final GoRuntime runtime;

  /** Runs a main goroutine whose first step is {@code program}, which adds its other steps. */
  Run(Options options, BiConsumer<M, Script> program) {
    runtime = new GoRuntime(options, this);
    Script main = new Script();
    runtime.start(main.then(m -> m.threadLock.releaseMain()).then(m -> program.accept(m, main)));
    runtime.await();
  }
}
