package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.link.Entry;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Generators;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.ImageLoader;
import dev.gmpgo.vm.link.Resumption;
import dev.gmpgo.vm.stub.NativeMethod;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Names and writes the translated classes of one image. Thread-safe. */
public final class Translator implements Generators.Translations {
  /** As the end of a range: the class only hands its frame to the interpreter. */
  private static final int NOTHING = -1;

  /**
   * The ints of bytecode that a resumption takes on, unless it is a whole loop. Every place in a
   * function may come to need one, so without a bound the work would grow as the square of its
   * length.
   */
  private static final int RESUMPTION_LENGTH = 600;

  /** The ints of bytecode that have been translated, whether or not the JVM could take them. */
  final AtomicLong work = new AtomicLong();

  final Helpers helpers = new Helpers();
  final Steadiness steadiness;
  final Conventions conventions;

  private final ImageLoader loader;
  private final ClassNames names;
  private final KeptTranslations kept;
  private final Map<String, Object[]> constants = new ConcurrentHashMap<>();
  private final Map<Function, NativeMethod> natives = new ConcurrentHashMap<>();

  /** By class name, until they are written. */
  private final Map<String, SpillClass> spillClasses = new ConcurrentHashMap<>();

  private final Map<Function, Flow> flows = new ConcurrentHashMap<>();

  /** By class name: see {@link Resumption#cutPc}. */
  private final Map<String, Integer> cuts = new ConcurrentHashMap<>();

  public Translator(Image image) {
    loader = image.loader;
    names = new ClassNames(image);
    kept = new KeptTranslations(image, names);
    steadiness = new Steadiness(names);
    conventions = new Conventions(kept);
  }

  @Override
  public @Nullable Entry entry(Function function) {
    return Signatures.fits(function.code.header.signature())
        ? loader.instantiate(names.of(function, Source.ENTRY), Entry.class)
        : null;
  }

  @Override
  public Resumption resumption(Function function, int pc) {
    String name = names.of(function, pc);
    Resumption resumption = loader.instantiate(name, Resumption.class);
    resumption.cutPc = cuts.getOrDefault(name, Translation.UNCUT);
    if (function.debugTable != null) {
      resumption.endPc = flowOf(function).endOfResumption(pc);
    }
    return resumption;
  }

  @Override
  public boolean isKept(Function function) {
    return kept.has(function);
  }

  @Override
  public @Nullable Function functionOf(String className) {
    Source source = names.sourceOf(className);
    return source == null ? null : source.function();
  }

  @Override
  public byte @Nullable [] classFile(String className) {
    SpillClass spills = spillClasses.remove(className);
    if (spills != null) {
      return install(className, spills.build(this).finish());
    }
    Source source = names.sourceOf(className);
    if (source == null) {
      return Signatures.classFile(className);
    }
    Translation found = kept.find(className, source);
    return install(className, found != null ? found : translate(className, source));
  }

  /** For a translated class's initialiser: the values of its static fields. */
  public static Object @Nullable [] constantsOf(Class<?> translated) {
    return ((Translator) ((ImageLoader) translated.getClassLoader()).translator())
        .constants.remove(translated.getName());
  }

  String internalName(Source source) {
    return names.of(source.function(), source.pc()).replace('.', '/');
  }

  /** That of the static method for a call by name. An attempt's function has no result. */
  String descriptor(Function function, Body body) {
    String declared = Signatures.descriptor(conventions.of(function));
    return body == Body.ATTEMPT ? declared.replace(")V", ")Z") : declared;
  }

  Flow newFlow(Function function) {
    return new Flow(function, conventions.of(function), conventions);
  }

  NativeMethod nativeMethod(Function function) {
    NativeMethod method = natives.get(function);
    if (method == null) {
      method = NativeMethod.of(function.code, loader);
      natives.put(function, method);
    }
    return method;
  }

  private Translation translate(String className, Source source) {
    if (source.body().isResumption()) {
      return writeResumption(className, source);
    }
    int end = source.function().code.instructions.length;
    Translation whole = tryWrite(className, source, end, Translation.UNCUT);
    return whole != null ? whole : write(className, source, NOTHING, Translation.UNCUT);
  }

  /** It runs to the end of the innermost loop, if it begins that loop or the end is near. */
  private Translation writeResumption(String className, Source source) {
    Flow flow = flowOf(source.function());
    boolean atLoopHead = flow.isLoopHead(source.pc() - 1);
    int end = flow.endOfResumption(source.pc());
    int cut = flow.cut(source.pc(), RESUMPTION_LENGTH, end);
    int cutPc = cut < end ? cut : Translation.UNCUT;
    Translation made =
        atLoopHead || cut == end ? tryWrite(className, source, end, Translation.UNCUT) : null;
    if (made == null && cut < end) {
      made = tryWrite(className, source, cut, cutPc);
    }
    return made != null ? made : write(className, source, NOTHING, cutPc);
  }

  private Flow flowOf(Function function) {
    Flow flow = flows.get(function);
    if (flow == null) {
      flow = newFlow(function);
      flows.put(function, flow);
    }
    return flow;
  }

  /** Null if that would pass a limit of the JVM's. */
  private @Nullable Translation tryWrite(String className, Source source, int end, int cutPc) {
    try {
      return write(className, source, end, cutPc);
    } catch (MethodTooLargeException | ClassTooLargeException | TooLargeException e) {
      return null;
    }
  }

  /** Translates the source's instructions up to {@code end}, or {@link #NOTHING}. */
  private Translation write(String className, Source source, int end, int cutPc) {
    Function function = source.function();
    ClassBuilder owner = new ClassBuilder(this, className, function, superName(source));
    switch (source.body()) {
      case FUNCTION -> {
        new Entries(owner).write();
        BodyTranslator.function(owner, Body.FUNCTION, end != NOTHING);
      }
      case ATTEMPT -> BodyTranslator.function(owner, Body.ATTEMPT, /* withBody= */ true);
      case RESUMPTION ->
          BodyTranslator.resumption(owner, flowOf(function), source.pc(), end, end != NOTHING);
    }
    Translation made = owner.finish().cutAt(cutPc);
    kept.add(className, owner, made);
    return made;
  }

  private static String superName(Source source) {
    return switch (source.body()) {
      case FUNCTION -> Signatures.internalName(source.function().code.header.signature());
      case ATTEMPT -> Jvm.OBJECT;
      case RESUMPTION -> Jvm.name(Resumption.class);
    };
  }

  /** Makes ready what the class will ask for once it is defined. */
  private byte[] install(String className, Translation made) {
    constants.put(className, made.constants().toArray());
    if (made.cutPc() != Translation.UNCUT) {
      cuts.put(className, made.cutPc());
    }
    for (SpillClass spills : made.spills()) {
      spillClasses.put(spills.name.replace('/', '.'), spills);
    }
    return made.classFile();
  }
}
