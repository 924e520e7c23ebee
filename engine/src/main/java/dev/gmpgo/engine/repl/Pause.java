package dev.gmpgo.engine.repl;

import dev.gmpgo.vm.machine.Machine;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Stops a machine's world for a thread that is not one of its own. */
final class Pause {
  private static final long POLL_NANOS = 200_000;

  private Pause() {}

  /** Waits until the action has run while no goroutine did, or until the machine has ended. */
  static void during(Machine machine, Runnable action) {
    CompletableFuture<Void> done =
        CompletableFuture.runAsync(action, machine.runtime()::stopTheWorld);
    while (!done.isDone() && !machine.runtime().hasEnded()) {
      LockSupport.parkNanos(POLL_NANOS);
    }
    if (done.isDone()) {
      done.join();
    }
  }
}
