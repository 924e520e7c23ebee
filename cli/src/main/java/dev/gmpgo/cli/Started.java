package dev.gmpgo.cli;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.inspect.race.RaceReporter;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A program that has been started with the -race and --tier of a line, and no other watcher. */
final class Started {
  final Machine machine;
  private final @Nullable RaceReporter races;

  Started(Executable program, Config config, TestLine line) {
    Options options = Executable.optionsFrom(config.env());
    races =
        line.has(TestFlag.RACE) ? program.startDetectingRaces(config, options, line.tier) : null;
    machine = races != null ? races.machine : program.start(config, options, line.tier);
  }

  /** Returns the exit status. {@code faults} is told of one of gmpgo's own. */
  int await(Consumer<String> faults) {
    Ending ending = machine.await();
    if (ending.cause() != null) {
      faults.accept(ErrorReport.ofOwnFault(ending.cause(), machine.config().env()));
    }
    machine.image().keepClasses();
    return races == null ? ending.status() : races.finish(ending.status());
  }
}
