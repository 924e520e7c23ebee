package dev.gmpgo.stdlib.os;

import static dev.gmpgo.stdlib.os.QuitTrap.SIGQUIT;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Tracebacks;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes SIGQUIT end a machine with a dump of its goroutines, as in Go.
 *
 * <p>A {@link QuitTrap} takes JNA, which is slow to load. So this thread sets it, after a pause
 * that a short program does not outlast.
 */
public final class QuitSignal extends Thread {
  private static final int FATAL_STATUS = 2;
  private static final long PAUSE_NANOS = 100_000_000;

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
      QuitTrap trap = null;
      while (outlastsPause()) {
        if (trap == null) {
          trap = new QuitTrap();
        } else if (trap.hasSprung()) {
          deliver(Signals.of(machine));
        }
      }
    } catch (LinkageError e) {
      // JNA cannot load here. The program may not need it, and the JVM's own dump remains.
    } catch (OutOfMemoryError e) {
      // The program has filled the heap, and is about to be told so.
    } catch (IllegalStateException e) {
      // JNA cannot unpack its library once the JVM has begun to exit.
    }
  }

  private boolean outlastsPause() {
    LockSupport.parkNanos(PAUSE_NANOS);
    return !machine.runtime().hasEnded();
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
