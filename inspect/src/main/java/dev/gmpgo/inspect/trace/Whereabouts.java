package dev.gmpgo.inspect.trace;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import java.util.List;

/**
 * An observer that does nothing. Being observed is what has a goroutine keep track of its line, in
 * both tiers, at the instructions that {@link Things} hears of.
 */
public final class Whereabouts implements InstructionFilter, Observer {
  private Whereabouts() {}

  /** Makes a machine that has one, for the caller to start. */
  public static Machine machine(List<Program> programs, Config config, Options options, Tier tier) {
    Image.Mode mode = options.isSimulated() ? Image.Mode.COUNTED : Image.Mode.PLAIN;
    return machine(image(programs, mode, tier), config, options);
  }

  /** Likewise, on an {@link #image} that other machines may share. */
  public static Machine machine(Image image, Config config, Options options) {
    return Vm.machine(image, config, options, new Whereabouts());
  }

  public static Image image(List<Program> programs, Image.Mode mode, Tier tier) {
    return Vm.observedImage(programs, mode, tier, new Whereabouts());
  }

  @Override
  public boolean includes(Function function, int pc) {
    int op = function.code.instructions[pc];
    Effects effects = Op.describe(op).effects();
    return op == Op.MAKE_CHAN || effects.has(Effect.SYNCHRONIZES) || effects.has(Effect.SELECTS);
  }

  /** Translated code keeps a trail of the others. */
  @Override
  public boolean needsFrame(Function function, int pc) {
    return function.code.instructions[pc] == Op.MAKE_CHAN;
  }
}
