package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.link.Entry;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Generators;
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
  /** The place of a function's own class. */
  private static final int ENTRY = -1;

  /** The place of the class for an {@linkplain Body#ATTEMPT attempt} at it. */
  private static final int ATTEMPT = -2;

  /** As the end of a range: the class only hands its frame to the interpreter. */
  private static final int NOTHING = -1;

  /** Class names carry this much of the Go name, for the sake of Java's profilers. */
  private static final int NAME_LENGTH = 60;

  /**
   * The ints of bytecode that a resumption takes on, unless it is a whole loop. Every place in a
   * function may come to need one, so without a bound the work would grow as the square of its
   * length.
   */
  private static final int RESUMPTION_LENGTH = 600;

  private record Source(Function function, int pc) {}

  /** The ints of bytecode that have been translated, whether or not the JVM could take them. */
  final AtomicLong work = new AtomicLong();

  final Helpers helpers = new Helpers();
  final Steadiness steadiness = new Steadiness();
  final Conventions conventions = new Conventions();

  private final ImageLoader loader;
  private final Map<String, Source> sources = new ConcurrentHashMap<>();
  private final Map<String, Object[]> constants = new ConcurrentHashMap<>();
  private final Map<Function, NativeMethod> natives = new ConcurrentHashMap<>();

  /** By class name, until they are written. */
  private final Map<String, SpillClass> spillClasses = new ConcurrentHashMap<>();

  private final Map<Function, Flow> flows = new ConcurrentHashMap<>();

  /** By class name: see {@link Resumption#cutPc}. */
  private final Map<String, Integer> cuts = new ConcurrentHashMap<>();

  public Translator(ImageLoader loader) {
    this.loader = loader;
  }

  @Override
  public @Nullable Entry entry(Function function) {
    return Signatures.fits(function.code.header.signature())
        ? loader.instantiate(name(function, ENTRY), Entry.class)
        : null;
  }

  @Override
  public Resumption resumption(Function function, int pc) {
    String name = name(function, pc);
    Resumption resumption = loader.instantiate(name, Resumption.class);
    resumption.cutPc = cuts.getOrDefault(name, -1);
    if (function.debugTable != null) {
      resumption.endPc = flowOf(function).endOfResumption(pc);
    }
    return resumption;
  }

  @Override
  public @Nullable Function functionOf(String className) {
    Source source = sources.get(className);
    return source == null ? null : source.function;
  }

  @Override
  public byte @Nullable [] classFile(String className) {
    Source source = sources.get(className);
    if (source == null) {
      SpillClass spills = spillClasses.remove(className);
      return spills != null ? finish(spills.build(this)) : Signatures.classFile(className);
    }
    if (source.pc == ATTEMPT) {
      ClassBuilder owner = new ClassBuilder(this, className, source.function, Jvm.OBJECT);
      BodyTranslator.attempt(owner);
      return finish(owner);
    } else if (source.pc != ENTRY) {
      return writeResumption(className, source);
    }
    byte[] whole = tryWrite(className, source, source.function.code.instructions.length);
    return whole != null ? whole : write(className, source, NOTHING);
  }

  /** For a translated class's initialiser: the values of its static fields. */
  public static Object @Nullable [] constantsOf(Class<?> translated) {
    return ((Translator) ((ImageLoader) translated.getClassLoader()).translator())
        .constants.remove(translated.getName());
  }

  String internalName(Function function) {
    return name(function, ENTRY).replace('.', '/');
  }

  String attemptName(Function function) {
    return name(function, ATTEMPT).replace('.', '/');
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

  /** It runs to the end of the innermost loop, if it begins that loop or the end is near. */
  private byte[] writeResumption(String className, Source source) {
    Flow flow = flowOf(source.function);
    boolean atLoopHead = flow.isLoopHead(source.pc - 1);
    int end = flow.endOfResumption(source.pc);
    int cut = flow.cut(source.pc, RESUMPTION_LENGTH, end);
    byte[] classFile = atLoopHead || cut == end ? tryWrite(className, source, end) : null;
    if (classFile == null && cut < end) {
      classFile = tryWrite(className, source, cut);
      cuts.put(className, cut);
    }
    return classFile != null ? classFile : write(className, source, NOTHING);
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
  private byte @Nullable [] tryWrite(String className, Source source, int end) {
    try {
      return write(className, source, end);
    } catch (MethodTooLargeException | ClassTooLargeException | TooLargeException e) {
      return null;
    }
  }

  /** Translates the source's instructions up to {@code end}, or {@link #NOTHING}. */
  private byte[] write(String className, Source source, int end) {
    Function function = source.function;
    String superName =
        source.pc == ENTRY
            ? Signatures.internalName(function.code.header.signature())
            : Jvm.name(Resumption.class);
    ClassBuilder owner = new ClassBuilder(this, className, function, superName);
    if (source.pc == ENTRY) {
      owner.writeEntries();
      BodyTranslator.function(owner, end != NOTHING);
    } else {
      BodyTranslator.resumption(owner, flowOf(function), source.pc, end, end != NOTHING);
    }
    return finish(owner);
  }

  private byte[] finish(ClassBuilder owner) {
    byte[] classFile = owner.finish();
    constants.put(owner.name.replace('/', '.'), owner.constants());
    for (SpillClass spills : owner.spillClasses) {
      if (!spills.isEmpty()) {
        spillClasses.put(spills.name.replace('/', '.'), spills);
      }
    }
    return classFile;
  }

  private String name(Function function, int pc) {
    StringBuilder name = new StringBuilder(CLASS_PREFIX).append('F').append(function.id);
    if (pc == ATTEMPT) {
      name.append("try");
    } else if (pc != ENTRY) {
      name.append("at").append(pc);
    }
    name.append('_');
    String goName = function.name();
    for (int i = 0; i < Math.min(goName.length(), NAME_LENGTH); i++) {
      char c = goName.charAt(i);
      name.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
    }
    String result = name.toString();
    sources.putIfAbsent(result, new Source(function, pc));
    return result;
  }
}
