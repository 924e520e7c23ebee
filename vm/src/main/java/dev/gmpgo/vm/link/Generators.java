package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.layout.Struct;
import org.jspecify.annotations.Nullable;

/** What writes JVM classes for an image. Asked only at need, since it brings ASM with it. */
public interface Generators {
  /** The class file of the {@link Native} that calls the method behind {@code code}. */
  byte[] stub(Code code, ClassLoader loader);

  /** What layouts extend: {@link Struct} itself, or a kind of {@code LocatedStruct}. */
  Class<? extends Struct> structBase();

  Translations newTranslations(Image image);

  /** The translated classes of one image. Thread-safe. */
  interface Translations {
    /** Begins the name of each. */
    String CLASS_PREFIX = "dev.gmpgo.vm.code.";

    /** Begins the name of the abstract class for a signature. */
    String CALL_PREFIX = CLASS_PREFIX + "Call_";

    /** The translation of a function, or null if it has too many parameters for a JVM method. */
    @Nullable Entry entry(Function function);

    Resumption resumption(Function function, int pc);

    /** Whether an earlier run has left the function's translation. */
    boolean isKept(Function function);

    /** The function that a class was translated from. */
    @Nullable Function functionOf(String className);

    /** Writes a class whose name begins with {@link #CLASS_PREFIX}; null if none has that name. */
    byte @Nullable [] classFile(String className);
  }
}
