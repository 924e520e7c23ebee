package dev.gmpgo.inspect.race;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Machine;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A machine that prints its races on standard error, as a program built with Go's -race does. */
public final class RaceReporter extends RaceDetector {
  /** What a program that has raced exits with, in place of 0. */
  public static final int STATUS = 66;

  private static final String RULE = "==================\n";

  public final Machine machine;
  private @Nullable Consumer<Race> listener;

  /** Makes the machine, for the caller to start. */
  public RaceReporter(List<Program> programs, Config config, Options options, Tier tier) {
    Image.Mode mode = options.isSimulated() ? Image.Mode.COUNTED : Image.Mode.PLAIN;
    Image image = Vm.observedImage(programs, mode, tier, new AccessFilter());
    machine = Vm.machine(image, config, options.syncEvents(this), this);
    image.soleRun = machine;
  }

  /** Before the start. */
  public void alsoTell(Consumer<Race> listener) {
    this.listener = listener;
  }

  /** Prints the count, if the program would have succeeded. Returns the status to exit with. */
  public int finish(int status) {
    if (status != 0 || races() == 0) {
      return status;
    }
    machine.printError("Found " + races() + " data race(s)\n");
    return STATUS;
  }

  @Override
  public int races() {
    return distinctRaces();
  }

  @Override
  protected Machine machine() {
    return machine;
  }

  @Override
  protected void found(Race race) {
    if (listener != null) {
      listener.accept(race);
    }
    machine.printError(RULE + race.report(machine.addresses().of(race.object())) + RULE);
  }
}
