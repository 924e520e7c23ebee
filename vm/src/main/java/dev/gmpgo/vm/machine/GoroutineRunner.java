package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.event.Stop;

/** What executes the code of a machine's goroutines, on the M that {@code context} belongs to. */
public interface GoroutineRunner {
  /** Runs {@code g} until it must return to its M, and says why. */
  Stop run(Context context, Goroutine g);

  /** Runs the native that {@code g} has stopped to call. The M may lose its P meanwhile. */
  void makeBlockingCall(Context context, Goroutine g);
}
