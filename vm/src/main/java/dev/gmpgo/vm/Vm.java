package dev.gmpgo.vm;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.interp.Driver;
import dev.gmpgo.vm.layout.LocatedStruct;
import dev.gmpgo.vm.layout.ObservedStruct;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Generators;
import dev.gmpgo.vm.link.Image;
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
    return new Image(programs, mode, tier, List.of(), new AsmGenerators(structBase(programs)));
  }

  /** An image for machines that have an {@link Observer} for each filter. It stays interpreted. */
  public static Image image(
      List<? extends Program> programs, Image.Mode mode, InstructionFilter... filters) {
    return observedImage(programs, mode, Tier.INTERP, filters);
  }

  /** Likewise, with translated code for all but the instructions whose frames the filters need. */
  public static Image observedImage(
      List<? extends Program> programs, Image.Mode mode, Tier tier, InstructionFilter... filters) {
    Class<? extends Struct> base = filters.length > 0 ? ObservedStruct.class : structBase(programs);
    return new Image(programs, mode, tier, List.of(filters), new AsmGenerators(base));
  }

  /** The observers are in the order of the image's filters. */
  public static Machine machine(
      Image image, Config config, Options options, Observer... observers) {
    return new Machine(image, config, options, List.of(observers), new Driver());
  }

  private static Class<? extends Struct> structBase(List<? extends Program> programs) {
    for (Program program : programs) {
      if (program.convertsUnsafePointers()) {
        return LocatedStruct.class;
      }
    }
    return Struct.class;
  }

  private record AsmGenerators(Class<? extends Struct> structBase) implements Generators {
    @Override
    public byte[] stub(Code code, ClassLoader loader) {
      return StubWriter.classFile(code, loader);
    }

    @Override
    public Translations newTranslations(Image image) {
      return new Translator(image);
    }
  }
}
