package dev.gmpgo.cli.repl;

import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.repl.Evaluation;
import dev.gmpgo.engine.repl.Repl;
import dev.gmpgo.vm.machine.Machine;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A session that is being started on a thread of its own, while its first entry is typed. */
final class Launching {
  /** {@code start} may still be initialising the library. */
  record Started(Repl repl, Evaluation start) {}

  private final FutureTask<Started> task;

  Launching(Machine machine, Library library, BuildSettings settings) {
    task =
        new FutureTask<>(
            () -> {
              Repl.prepare(library);
              Repl repl = new Repl(machine, library, settings);
              return new Started(repl, repl.start());
            });
    Thread thread = new Thread(task, "gmpgo session");
    thread.setDaemon(true);
    thread.start();
  }

  Started await() throws CompileException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof CompileException unusable) {
        throw unusable;
      }
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
