package dev.gmpgo.vm;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.interp.Driver;
import dev.gmpgo.vm.link.Generators;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.ImageLoader;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import dev.gmpgo.vm.stub.StubWriter;
import dev.gmpgo.vm.translate.Translator;
import java.util.List;

/** Makes images and machines, giving each the tiers that lie above it. */
public final class Vm {
  private Vm() {}

  /** Where programs repeat a symbol, the first is used. */
  public static Image image(List<? extends Program> programs, Image.Mode mode, Tier tier) {
    return new Image(programs, mode, tier, null, new AsmGenerators());
  }

  /** An image for machines that have an {@link Observer}. It stays interpreted. */
  public static Image image(
      List<? extends Program> programs, Image.Mode mode, InstructionFilter filter) {
    return new Image(programs, mode, Tier.INTERP, filter, new AsmGenerators());
  }

  public static Machine machine(Image image, Config config, Options options) {
    return new Machine(image, config, options, null, new Driver());
  }

  /** For an image that has a filter. */
  public static Machine machine(Image image, Config config, Options options, Observer observer) {
    return new Machine(image, config, options, observer, new Driver());
  }

  private static final class AsmGenerators implements Generators {
    @Override
    public byte[] stub(Code code, ClassLoader loader) {
      return StubWriter.classFile(code, loader);
    }

    @Override
    public Translations newTranslations(ImageLoader loader) {
      return new Translator(loader);
    }
  }
}
