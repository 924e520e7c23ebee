package dev.gmpgo.vm.translate;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.Decoder;
import dev.gmpgo.vm.bytecode.Encoder;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.KeptClasses;
import dev.gmpgo.vm.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps translations among an image's {@link KeptClasses}, if it has those, and finds them there.
 *
 * <p>One is kept only if its function, and each that it calls by name, is lasting. It also relies
 * on their {@link Conventions}, which are kept beside it, and on their {@link Steadiness}, which no
 * other code can change. Thread-safe.
 */
final class KeptTranslations {
  private static final String CONVENTION = "convention ";

  private final Image image;
  private final ClassNames names;

  KeptTranslations(Image image, ClassNames names) {
    this.image = image;
    this.names = names;
  }

  boolean has(Function function) {
    return names.isLasting(function) && record(names.of(function, Source.ENTRY), function) != null;
  }

  @Nullable Translation find(String className, Source source) {
    Function function = source.function();
    Decoder in = image.layouts.hasAnyView() ? null : record(className, function);
    if (in == null) {
      return null;
    }
    Recipes recipes = new Recipes(function);
    List<Object> constants = new ArrayList<>();
    for (int left = in.number(); left > 0; left--) {
      constants.add(requireNonNull(recipes.read(in)));
    }
    for (int left = in.number(); left > 0; left--) {
      // This links the wrapper, which the class may call by name.
      image.dispatch(
          (Type) constants.get(in.number()), (Image.Selector) constants.get(in.number()));
    }
    List<SpillClass> spills = new ArrayList<>();
    for (int left = in.number(); left > 0; left--) {
      spills.add(new SpillClass(in.text(), function, source.body()).withMethods(in.bytes()));
    }
    return new Translation(in.bytes(), constants, spills, in.number() + Translation.UNCUT);
  }

  /** A view that package unsafe has made changes how fields are reached from then on. */
  void add(String className, ClassBuilder owner, Translation made) {
    KeptClasses kept = image.loader.kept();
    if (kept == null || image.layouts.hasAnyView() || !reliesOnlyOnLasting(owner)) {
      return;
    }
    Recipes recipes = new Recipes(owner.function);
    Encoder out = new Encoder().number(made.constants().size());
    for (Object constant : made.constants()) {
      if (!recipes.write(constant, out)) {
        return;
      }
    }
    out.number(owner.dispatches.size());
    for (ClassBuilder.Dispatch dispatch : owner.dispatches) {
      out.number(owner.numberOf(dispatch.type())).number(owner.numberOf(dispatch.selector()));
    }
    out.number(made.spills().size());
    for (SpillClass spills : made.spills()) {
      out.text(spills.name).bytes(spills.encodeMethods());
    }
    out.bytes(made.classFile()).number(made.cutPc() - Translation.UNCUT);
    kept.add(className, out.toByteArray());
  }

  @Nullable Signature findConvention(Function function) {
    Decoder in = record(CONVENTION.concat(function.code.header.symbol()), function);
    return in == null ? null : in.signature();
  }

  void addConvention(Function function, Signature convention) {
    if (names.isLasting(function)) {
      byte[] record = new Encoder().signature(convention).toByteArray();
      requireNonNull(image.loader.kept())
          .add(CONVENTION.concat(function.code.header.symbol()), record);
    }
  }

  private @Nullable Decoder record(String name, Function subject) {
    byte[] bytes = names.isLasting(subject) ? requireNonNull(image.loader.kept()).find(name) : null;
    return bytes == null ? null : new Decoder(ByteBuffer.wrap(bytes), 0);
  }

  private boolean reliesOnlyOnLasting(ClassBuilder owner) {
    Function function = owner.function;
    if (!names.isLasting(function)) {
      return false;
    }
    for (int i = 0; i < function.code.constants.size(); i++) {
      if (function.linkedSoFar(i) instanceof Function callee && !names.isLasting(callee)) {
        return false;
      }
    }
    for (ClassBuilder.Dispatch dispatch : owner.dispatches) {
      if (!names.isLasting(image.dispatch(dispatch.type(), dispatch.selector()))
          || !names.isLasting(dispatch.called())) {
        return false;
      }
    }
    return true;
  }
}
