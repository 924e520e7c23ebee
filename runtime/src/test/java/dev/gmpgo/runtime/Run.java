package dev.gmpgo.runtime;

import java.util.function.BiConsumer;

/** A finished run of scripted goroutines. */
final class Run implements Client {
  enum Ending {
    EXIT,
    DEADLOCK,
    THREADS_EXHAUSTED
  }

  final GoRuntime runtime;
  Ending ending = Ending.EXIT;

  /** Runs a main goroutine whose first step is {@code program}, which adds its other steps. */
  Run(Options options, BiConsumer<M, Script> program) {
    runtime = new GoRuntime(options, this);
    Script main = new Script();
    runtime.start(main.then(M::unlockOSThread).then(m -> program.accept(m, main)));
    runtime.await();
  }

  @Override
  public MContext newContext(M m) {
    return new MContext(m);
  }

  @Override
  public void deadlocked() {
    ending = Ending.DEADLOCK;
  }

  @Override
  public void threadsExhausted(int limit) {
    ending = Ending.THREADS_EXHAUSTED;
  }

  @Override
  public void crashed(Throwable cause) {
    throw new AssertionError(cause);
  }

  @Override
  public void printError(String text) {
    throw new AssertionError(text);
  }
}
