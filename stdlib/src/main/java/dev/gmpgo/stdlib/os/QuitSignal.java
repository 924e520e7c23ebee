package dev.gmpgo.stdlib.os;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import dev.gmpgo.runtime.G;
import dev.gmpgo.runtime.GoRuntime;
import dev.gmpgo.runtime.Stats;
import dev.gmpgo.vm.Goroutine;
import dev.gmpgo.vm.Machine;
import dev.gmpgo.vm.Tracebacks;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes SIGQUIT end a machine with a dump of its goroutines, as in Go.
 *
 * <p>The JVM keeps that signal from Java code, so it takes JNA, which is slow to load. People send
 * it to programs that hang, so the load waits until the program is idle or has run for long.
 */
public final class QuitSignal extends Thread {
  private static final int SIGQUIT = 3;
  private static final long SIG_IGN = 1;
  private static final int FATAL_STATUS = 2;
  private static final long LOOK_NANOS = 500_000_000;
  private static final int MAX_LOOKS = 20;
  private static final long POLL_NANOS = 200_000_000;

  private final Machine machine;

  private QuitSignal(Machine machine) {
    super("SIGQUIT");
    this.machine = machine;
    setDaemon(true);
  }

  /** For a machine that owns its process. */
  public static void watch(Machine machine) {
    new QuitSignal(machine).start();
  }

  @Override
  public void run() {
    try {
      if (outlastsStart()) {
        serve();
      }
    } catch (LinkageError e) {
      // JNA cannot load here. The program may not need it, and the JVM's own dump remains.
    } catch (OutOfMemoryError e) {
      // The program has filled the heap, and is about to be told so.
    }
  }

  /** Waits until the program is idle or has run for long. False if it has ended. */
  private boolean outlastsStart() {
    GoRuntime runtime = machine.runtime();
    boolean idle = false;
    for (int look = 0; look < MAX_LOOKS && !idle; look++) {
      LockSupport.parkNanos(LOOK_NANOS);
      Stats stats = runtime.stats();
      idle = stats.idleProcs() == stats.procs();
    }
    return !runtime.hasEnded();
  }

  /**
   * No Java code may run in a signal handler. So the handler is C's {@code sigignore}, which leaves
   * the signal ignored, and putting the handler back tells whether it has run.
   */
  private void serve() {
    Function signal = Function.getFunction(Platform.C_LIBRARY_NAME, "signal");
    Object[] arguments = {SIGQUIT, Function.getFunction(Platform.C_LIBRARY_NAME, "sigignore")};
    signal.invokeLong(arguments);
    while (!machine.runtime().hasEnded()) {
      LockSupport.parkNanos(POLL_NANOS);
      if (signal.invokeLong(arguments) == SIG_IGN) {
        deliver(Signals.of(machine));
      }
    }
  }

  private void deliver(Signals signals) {
    if (signals.isFatal(SIGQUIT)) {
      machine.runtime().exit(FATAL_STATUS, this::dump);
    } else {
      signals.arrive(SIGQUIT);
    }
  }

  private void dump() {
    StringBuilder text = new StringBuilder("SIGQUIT: quit\n");
    for (G g : machine.runtime().goroutines()) {
      text.append('\n').append(Tracebacks.of(machine, (Goroutine) g));
    }
    machine.printError(text.toString());
  }
}
