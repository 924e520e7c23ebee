package dev.gmpgo.engine;

import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.race.RaceReporter;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.Whereabouts;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Unit;
import dev.gmpgo.vm.link.ClassStore;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Machine;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A compiled package with all that it imports, which any number of images and machines may share.
 *
 * @param linked its own code and the library's
 * @param parts its packages outside the library, the root last
 * @param classes where its runs find the library's translated code, and leave it
 */
public record Executable(
    Linker.Batch linked,
    List<CompiledPackage> parts,
    Library library,
    @Nullable ClassStore classes) {
  public static final String MAIN = "main.main";

  public Executable {
    parts = List.copyOf(parts);
  }

  /** What an environment asks of the scheduler. As in Go, a bad GOMAXPROCS is ignored. */
  public static Options optionsFrom(Map<String, String> environment) {
    Options options = new Options().godebug(environment.getOrDefault("GODEBUG", ""));
    String procs = environment.get("GOMAXPROCS");
    try {
      return procs == null
          ? options
          : options.procs(Math.min(Integer.parseInt(procs), GoRuntime.MAX_PROCS));
    } catch (NumberFormatException e) {
      return options;
    }
  }

  /** The package that the user named, whose code is a {@link Unit}. */
  public CompiledPackage root() {
    return parts.get(parts.size() - 1);
  }

  /** Returns this, if it is a program that can be started. */
  public Executable requireMain() throws CompileException {
    String name = root().source().name();
    if (!name.equals("main")) {
      throw new CompileException("package " + name + " is not a main package");
    }
    return this;
  }

  /** An image for machines that have options like these. */
  public Image image(Options options, Tier tier) {
    return Vm.image(
        linked.programs(), options.isSimulated() ? Image.Mode.COUNTED : Image.Mode.PLAIN, tier);
  }

  /** Starts the program, interpreted, on a machine that reports its data races. */
  public RaceReporter startDetectingRaces(Config config, Options options, Tier tier) {
    return startDetectingRaces(config, options, tier, null);
  }

  /** Likewise, and has a trace tell them too. */
  public RaceReporter startDetectingRaces(
      Config config, Options options, Tier tier, @Nullable Recorder recorder) {
    RaceReporter races = new RaceReporter(linked.programs(), config, options, tier);
    if (recorder != null) {
      races.alsoTell(recorder::raced);
    }
    races.machine.start(linked.initializers(), MAIN);
    return races;
  }

  /** Starts the program so that {@link Recorder#things} can tell its lines. */
  public Machine startTraced(Config config, Options options, Tier tier) {
    Machine machine = Whereabouts.machine(linked.programs(), config, options, tier);
    machine.start(linked.initializers(), MAIN);
    return machine;
  }

  /** Starts the program on an image of its own, which may {@link Image#keepClasses} at the end. */
  public Machine start(Config config, Options options, Tier tier) {
    Machine machine = Vm.machine(image(options, tier), config, options);
    machine.image().soleRun = machine;
    if (classes != null && !options.isSimulated()) {
      machine.image().reuseClassesFrom(classes);
    }
    machine.start(linked.initializers(), MAIN);
    return machine;
  }
}
