package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.ProgramSources;
import dev.gmpgo.engine.SelfStarting;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.HeldLocks;
import dev.gmpgo.inspect.race.RaceReporter;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.stdlib.os.QuitSignal;
import dev.gmpgo.vm.Profiler;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a program as this process. {@link RunCommand} sets the fields that have flags. */
final class Launch {
  final Options options;
  BuildSettings settings;
  Tier tier = Tier.AUTO;
  boolean stats;
  boolean top;
  boolean profile;
  boolean race;
  @Nullable Tracing tracing;

  private final Invocation named;
  private final Console console;

  Launch(Invocation invocation, Console console) {
    this.named = invocation;
    this.settings = BuildFlags.none(console);
    this.console = console;
    this.options = Executable.optionsFrom(console.environment());
  }

  /** Returns the exit status. */
  int run() throws CompileException {
    Invocation invocation = named.resolved(settings);
    Executable program = new Engine(settings).compile(invocation.targets()).requireMain();
    if (!SelfStarting.isPossible(program)) {
      return run(invocation, program, invocation.osArgs());
    }
    try (Scratch scratch = new Scratch(console)) {
      List<String> osArgs = invocation.osArgs();
      OwnBinary binary =
          OwnBinary.of(false, invocation.targets(), program, settings.flags(), console);
      osArgs.set(0, binary.write(scratch, osArgs.get(0)));
      return run(invocation, program, osArgs);
    }
  }

  private int run(Invocation invocation, Executable program, List<String> osArgs) {
    Console streams = tracing == null ? console : tracing.start(invocation, program, options);
    Top panel = top ? new Top(console) : null;
    HeldLocks locks = console.errIsTerminal() ? new HeldLocks() : null;
    options.syncEvents(locks);
    Config config =
        new Config(
            osArgs,
            streams.environment(),
            Console.workingDirectory(),
            streams.in(),
            streams.out(),
            streams.err(),
            Config.EVERYTHING);
    Recorder recorder = tracing != null && tracing.followsThings() ? tracing.recorder() : null;
    RaceReporter races = race ? program.startDetectingRaces(config, options, tier, recorder) : null;
    Machine machine =
        races != null
            ? races.machine
            : recorder != null
                ? program.startTraced(config, options, tier)
                : program.start(config, options, tier);
    QuitSignal.watch(machine);
    if (panel != null) {
      panel.follow(machine.runtime());
    }
    StatsReporter reporter = stats ? new StatsReporter(machine.runtime(), console) : null;
    Profiler profiler = profile ? new Profiler(machine) : null;
    Ending ending = machine.await();
    if (profiler != null) {
      console.error(ProfileReport.of(profiler.stop()));
    }
    if (reporter != null) {
      reporter.close();
    }
    if (panel != null) {
      panel.close();
    }
    if (ending.cause() != null) {
      console.reportOwnFault(ending.cause());
    }
    if (locks != null && ending.kind() == Ending.Kind.DEADLOCK) {
      console.error(locks.explain(machine, new ProgramSources(program)));
    }
    machine.image().keepClasses();
    int status = races == null ? ending.status() : races.finish(ending.status());
    return tracing == null ? status : tracing.finish(status, ending);
  }
}
