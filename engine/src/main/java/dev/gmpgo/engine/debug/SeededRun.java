package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.debug.history.Subject;
import dev.gmpgo.inspect.race.AccessFilter;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.race.RaceDetector;
import dev.gmpgo.inspect.race.RaceReporter;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run as {@code run --seed} makes it, with its effects on the outside. */
final class SeededRun implements Subject {
  private final Executable program;
  private final Debuggee debuggee;
  private final List<String> osArgs;
  private final Path folder;
  private @Nullable Image image;
  private @Nullable Machine machine;
  private @Nullable Races races;

  SeededRun(Executable program, Debuggee debuggee, List<String> osArgs, Path folder) {
    this.program = program;
    this.debuggee = debuggee;
    this.osArgs = osArgs;
    this.folder = folder;
  }

  /** A race is found in the middle of an instruction, where only the interpreter can stop. */
  @Override
  public Image image(InstructionFilter filter) {
    List<Program> programs = program.linked().programs();
    image =
        debuggee.race
            ? Vm.image(programs, Image.Mode.COUNTED, new AccessFilter(), filter)
            : Vm.observedImage(programs, Image.Mode.COUNTED, Tier.AUTO, filter);
    return image;
  }

  @Override
  public boolean isSealed() {
    return false;
  }

  @Override
  public Machine prepare(Hooks hooks) {
    Options options =
        Executable.optionsFrom(debuggee.environment).seed(requireNonNullElse(debuggee.seed, 1L));
    if (debuggee.procs > 0) {
      options.procs(debuggee.procs);
    }
    Config config =
        new Config(
            osArgs,
            debuggee.environment,
            folder,
            debuggee.stdin,
            hooks.stdout(),
            hooks.stderr(),
            Config.ALL_BUT_SIGNALS);
    Races detector = debuggee.race ? new Races(hooks.races()) : null;
    options.syncEvents(detector).syncEvents(hooks.listener());
    if (detector == null) {
      machine = Vm.machine(requireNonNull(image), config, options, hooks.observer());
    } else {
      machine = Vm.machine(requireNonNull(image), config, options, detector, hooks.observer());
      detector.observed = machine;
    }
    races = detector;
    return machine;
  }

  @Override
  public void start() {
    requireNonNull(machine).start(program.linked().initializers(), Executable.MAIN);
  }

  @Override
  public int finish() {
    Ending ending = requireNonNull(machine).await();
    if (ending.cause() != null) {
      throw new IllegalStateException("the debugged machine crashed", ending.cause());
    }
    return ending.status() == 0 && races != null && races.count > 0
        ? RaceReporter.STATUS
        : ending.status();
  }

  /** Part of the machine's state, so it must not lead a checkpoint to the run. */
  private static final class Races extends RaceDetector {
    private final Consumer<Race> listener;
    @Nullable Machine observed;
    int count;

    Races(Consumer<Race> listener) {
      this.listener = listener;
    }

    @Override
    public int races() {
      return count;
    }

    @Override
    protected Machine machine() {
      return requireNonNull(observed);
    }

    @Override
    protected void found(Race race) {
      count++;
      listener.accept(race);
    }
  }
}
