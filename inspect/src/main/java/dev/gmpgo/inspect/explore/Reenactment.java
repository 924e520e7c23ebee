package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A token's run for a debugger, which starts and ends each machine itself, as often as it likes.
 */
public final class Reenactment {
  /** What looks on beside the explorer, and must change nothing. */
  public record Onlooker(Observer observer, SyncEvents<G> listener, Consumer<Race> races) {}

  private final Target target;
  private final Token token;
  private final Points points;
  private @Nullable Image image;
  private @Nullable Run run;

  public Reenactment(Target target, Token token) throws Token.RefusedException {
    this.target = target;
    this.token = token.fittedTo(target);
    points = new Points(target, this.token.setting.rules());
  }

  /** Makes the image of all its machines, which is interpreted. The filter is the onlooker's. */
  public Image image(InstructionFilter filter) {
    image = Vm.image(target.programs(), Image.Mode.COUNTED, points, filter);
    return image;
  }

  /** A new machine, which can change nothing outside. */
  public Machine prepare(OutputStream stdout, OutputStream stderr, Onlooker onlooker) {
    Audience audience = new Audience(stdout, stderr, null, null);
    run =
        new Run(
            target,
            requireNonNull(image),
            points,
            Effects.NONE,
            token.setting,
            token.replayer(),
            audience,
            onlooker);
    return run.machine;
  }

  public void start() {
    requireNonNull(run).start();
  }

  /** Once the machine has ended: what its run has shown, in order. */
  public List<Finding> finish() {
    requireNonNull(run).finish();
    return List.copyOf(run.outcome.findings);
  }
}
