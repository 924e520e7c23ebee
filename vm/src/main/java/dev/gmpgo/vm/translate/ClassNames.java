package dev.gmpgo.vm.translate;

import static dev.gmpgo.vm.link.Generators.Translations.CLASS_PREFIX;

import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.KeptClasses;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Names the translated classes of one image. The name for a {@linkplain KeptClasses#isLasting
 * lasting} function spells its symbol, so that a class from an earlier run can call it.
 * Thread-safe.
 */
final class ClassNames {
  private static final String LASTING_PREFIX = CLASS_PREFIX + "L";

  /** What the JVM allows in no name, and what stands for each of those. */
  private static final String FORBIDDEN = "./[;";

  private static final String STAND_INS = "'|^!";

  /** Other names carry this much of the Go name, for the sake of Java's profilers. */
  private static final int NAME_LENGTH = 60;

  private final Image image;
  private final Map<String, Source> sources = new ConcurrentHashMap<>();

  ClassNames(Image image) {
    this.image = image;
  }

  boolean isLasting(Function function) {
    KeptClasses kept = image.loader.kept();
    String symbol = function.code.header.symbol();
    for (int i = 0; kept != null && i < STAND_INS.length(); i++) {
      if (symbol.indexOf(STAND_INS.charAt(i)) >= 0) {
        return false;
      }
    }
    return kept != null && kept.isLasting(function);
  }

  String of(Function function, int pc) {
    String name =
        isLasting(function)
            ? LASTING_PREFIX
                + pc
                + '_'
                + replace(function.code.header.symbol(), FORBIDDEN, STAND_INS)
            : numbered(function, pc);
    sources.putIfAbsent(name, new Source(function, pc));
    return name;
  }

  /** Null if it is the name of another kind of class. */
  @Nullable Source sourceOf(String name) {
    Source source = sources.get(name);
    if (source != null || !name.startsWith(LASTING_PREFIX)) {
      return source;
    }
    int mark = name.indexOf('_', LASTING_PREFIX.length());
    Function function = image.findFunction(replace(name.substring(mark + 1), STAND_INS, FORBIDDEN));
    return function == null
        ? null
        : new Source(function, Integer.parseInt(name, LASTING_PREFIX.length(), mark, 10));
  }

  private static String numbered(Function function, int pc) {
    StringBuilder name = new StringBuilder(CLASS_PREFIX).append('F').append(function.id);
    if (pc == Source.ATTEMPT) {
      name.append("try");
    } else if (pc != Source.ENTRY) {
      name.append("at").append(pc);
    }
    name.append('_');
    String goName = function.name();
    for (int i = 0; i < Math.min(goName.length(), NAME_LENGTH); i++) {
      char c = goName.charAt(i);
      name.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
    }
    return name.toString();
  }

  private static String replace(String text, String from, String to) {
    String replaced = text;
    for (int i = 0; i < from.length(); i++) {
      replaced = replaced.replace(from.charAt(i), to.charAt(i));
    }
    return replaced;
  }
}
