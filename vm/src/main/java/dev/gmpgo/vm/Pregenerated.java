package dev.gmpgo.vm;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.bytecode.Unit;
import dev.gmpgo.vm.layout.Layouts;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Startup;
import dev.gmpgo.vm.stub.StubWriter;
import dev.gmpgo.vm.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The classes that a build generates ahead, so that a short run never loads a generator. */
public final class Pregenerated {
  /** Every layout of up to this many fields is included, since programs mostly have such. */
  private static final int SMALL_STRUCT_FIELDS = 3;

  private Pregenerated() {}

  /**
   * The native stubs and struct layouts of {@code units}, by class name.
   *
   * @param problems is told of each native that has no fitting Java method
   */
  public static Map<String, byte[]> classFiles(Collection<Unit> units, Consumer<String> problems) {
    Image image = Vm.image(List.copyOf(units), Image.Mode.PLAIN, Tier.INTERP);
    List<Code> functions = new ArrayList<>(Startup.NATIVES);
    Set<String> shapes = new TreeSet<>();
    addSmallShapes("", shapes);
    for (Unit unit : units) {
      functions.addAll(unit.functions());
      for (TypeDef definition : unit.types()) {
        Type type = image.types.named(definition.symbol());
        if (type.kind == TypeKind.STRUCT) {
          shapes.add(type.storage().shape);
        }
      }
    }
    Map<String, byte[]> files = new TreeMap<>();
    for (Code code : functions) {
      for (Constant constant : code.constants) {
        if (constant instanceof Constant.Shape shape) {
          shapes.add(shape.kinds());
        }
      }
      try {
        if (code.isNative()) {
          files.put(Native.stubName(code.nativeMethod), StubWriter.classFile(code, image.loader));
        }
      } catch (IllegalStateException e) {
        problems.accept(String.valueOf(e.getMessage()));
      }
    }
    for (String shape : shapes) {
      files.putAll(Layouts.classFiles(shape));
    }
    return files;
  }

  private static void addSmallShapes(String prefix, Set<String> shapes) {
    shapes.add(prefix);
    if (prefix.length() < SMALL_STRUCT_FIELDS) {
      for (String kind : List.of("w", "f", "r", "s", "a")) {
        addSmallShapes(prefix + kind, shapes);
      }
    }
  }
}
