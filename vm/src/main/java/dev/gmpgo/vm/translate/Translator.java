package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.link.Entry;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Generators;
import dev.gmpgo.vm.link.ImageLoader;
import dev.gmpgo.vm.link.Resumption;
import dev.gmpgo.vm.stub.NativeMethod;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Names and writes the translated classes of one image. Thread-safe. */
public final class Translator implements Generators.Translations {
  /** The place of a function's own class. */
  private static final int ENTRY = -1;

  /** Class names carry this much of the Go name, for the sake of Java's profilers. */
  private static final int NAME_LENGTH = 60;

  private record Source(Function function, int pc) {}

  final Helpers helpers = new Helpers();

  private final ImageLoader loader;
  private final Map<String, Source> sources = new ConcurrentHashMap<>();
  private final Map<String, Object[]> constants = new ConcurrentHashMap<>();
  private final Map<Function, NativeMethod> natives = new ConcurrentHashMap<>();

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
    return loader.instantiate(name(function, pc), Resumption.class);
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
      return Tripwires.names(className)
          ? Tripwires.classFile(className)
          : Signatures.classFile(className);
    }
    try {
      return write(className, source, true);
    } catch (MethodTooLargeException | ClassTooLargeException | TooLargeException e) {
      return write(className, source, false);
    }
  }

  /** For a translated class's initialiser: the values of its static fields. */
  public static Object @Nullable [] constantsOf(Class<?> translated) {
    return ((Translator) ((ImageLoader) translated.getClassLoader()).translator())
        .constants.remove(translated.getName());
  }

  /** Whether translated code threw this. HotSpot drops the trace of one that it throws often. */
  public static boolean threw(RuntimeException thrown) {
    StackTraceElement[] trace = thrown.getStackTrace();
    return trace.length == 0
        || trace[0].getClassName().startsWith(CLASS_PREFIX)
        || trace[0].getClassName().equals(Shortcuts.class.getName());
  }

  String internalName(Function function) {
    return name(function, ENTRY).replace('.', '/');
  }

  NativeMethod nativeMethod(Function function) {
    NativeMethod method = natives.get(function);
    if (method == null) {
      method = NativeMethod.of(function.code, loader);
      natives.put(function, method);
    }
    return method;
  }

  /** Unless {@code withBody}, the class only hands its frame to the interpreter. */
  private byte[] write(String className, Source source, boolean withBody) {
    ClassBuilder owner = new ClassBuilder(this, className, source.function, source.pc != ENTRY);
    if (source.pc == ENTRY) {
      BodyTranslator.function(owner, withBody);
    } else {
      BodyTranslator.resumption(owner, source.pc, withBody);
    }
    byte[] classFile = owner.finish();
    constants.put(className, owner.constants());
    return classFile;
  }

  private String name(Function function, int pc) {
    StringBuilder name = new StringBuilder(CLASS_PREFIX).append('F').append(function.id);
    if (pc != ENTRY) {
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
