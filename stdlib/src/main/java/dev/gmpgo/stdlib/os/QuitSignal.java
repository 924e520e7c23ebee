package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Tracebacks;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes SIGQUIT and its like end a machine with a dump of its goroutines, as in Go.
 *
 * <p>That takes {@link SignalTraps}, and so JNA, which is slow to load. This thread sets them after
 * a pause that a short program does not outlast, and then keeps looking at them.
 */
public final class QuitSignal extends Thread {
  private static final int FATAL_STATUS = 2;
  private static final int KILLED_STATUS = 128;
  private static final long PAUSE_NANOS = 100_000_000;

  /** The pause between looks for a program that is waiting to hear of a trapped signal. */
  private static final long EAGER_PAUSE_NANOS = 10_000_000;

  private final Machine machine;
  private final long pauseNanos;

  private QuitSignal(Machine machine, long pauseNanos) {
    super("SIGQUIT");
    this.machine = machine;
    this.pauseNanos = pauseNanos;
    setDaemon(true);
  }

  /** For a machine that owns its process. */
  public static void watch(Machine machine) {
    new QuitSignal(machine, PAUSE_NANOS).start();
  }

  static void listen(Machine machine) {
    new QuitSignal(machine, EAGER_PAUSE_NANOS).start();
  }

  @Override
  public void run() {
    try {
      if (outlastsPause()) {
        Signals.of(machine).adoptDefaults();
      }
      while (outlastsPause()) {
        Signals.of(machine).look();
      }
    } catch (OutOfMemoryError e) {
      // The program has filled the heap, and is about to be told so.
    } catch (IllegalStateException e) {
      // JNA cannot unpack its library once the JVM has begun to exit.
    }
  }

  private boolean outlastsPause() {
    LockSupport.parkNanos(pauseNanos);
    return !machine.runtime().hasEnded();
  }

  /** Ends a machine as a fatal signal ends a Go program. */
  static void end(Machine machine, int signal) {
    if (Signals.has(Signals.DUMPING, signal)) {
      machine.runtime().exit(FATAL_STATUS, () -> dump(machine, signal));
    } else {
      machine.exit(KILLED_STATUS + signal);
    }
  }

  private static void dump(Machine machine, int signal) {
    String meaning =
        switch (HostSignal.nameOf(signal)) {
          case "QUIT" -> "quit";
          case "ABRT" -> "abort";
          case "TRAP" -> "trace trap";
          default -> "bad system call";
        };
    StringBuilder text =
        new StringBuilder("SIG" + HostSignal.nameOf(signal) + ": " + meaning + "\n");
    for (G g : machine.runtime().goroutines()) {
      text.append('\n').append(Tracebacks.of(machine, (Goroutine) g));
    }
    machine.printError(text.toString());
  }
}
