package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.runtime.Options;
import dev.gmpgo.vm.Config;
import dev.gmpgo.vm.Ending;
import dev.gmpgo.vm.Machine;
import dev.gmpgo.vm.Tier;

/** One run of a program as this process. {@link RunCommand} sets the fields that have flags. */
final class Launch {
  final Options options;
  Tier tier = Tier.AUTO;
  boolean stats;

  private final Invocation invocation;
  private final Console console;

  Launch(Invocation invocation, Console console) {
    this.invocation = invocation;
    this.console = console;
    this.options = Executable.optionsFrom(console.environment());
  }

  /** Returns the exit status. */
  int run() throws CompileException {
    Executable program = new Engine().compile(invocation.targets()).requireMain();
    Machine machine = program.start(config(), options, tier);
    StatsReporter reporter = stats ? new StatsReporter(machine.runtime(), console) : null;
    Ending ending = machine.await();
    if (reporter != null) {
      reporter.close();
    }
    if (ending.cause() != null) {
      console.reportOwnFault(ending.cause());
    }
    return ending.status();
  }

  private Config config() {
    return new Config(
        invocation.osArgs(),
        console.environment(),
        Console.workingDirectory(),
        console.in(),
        console.out(),
        console.err(),
        /* filesAllowed= */ true,
        /* networkAllowed= */ true,
        /* processesAllowed= */ true,
        /* ownsProcess= */ true);
  }
}
