package dev.gmpgo.inspect.trace;

import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the places in the source that events name, and puts each in the trace at its first use.
 */
final class Sites {
  /** Of a longer file, a trace has only the lines that it names. */
  private static final int MOST_LISTED_CHARS = 100_000;

  private final Set<String> listed = new HashSet<>();
  private final Sources sources;
  private final Pump pump;
  private final Map<Function, Numbered> functions = new ConcurrentHashMap<>();

  /** By file, line and function, which the instances of a generic function share. */
  private final Map<String, Long> numbers = new HashMap<>();

  /**
   * @param byPc the sites of a function's instructions, as far as they have been asked for
   */
  private record Numbered(boolean isProgram, @Nullable Long[] byPc) {}

  Sites(Sources sources, Pump pump) {
    this.sources = sources;
    this.pump = pump;
  }

  /** Where a stopped goroutine is: in its innermost frame of the program's, if it has one. */
  @Nullable Long current(Goroutine g) {
    for (Frame frame = g.top; frame != null; frame = frame.caller) {
      Numbered numbered = numbered(frame.function);
      if (numbered.isProgram()) {
        return site(frame.function, numbered, frame.pc);
      }
    }
    Frame top = g.top;
    return top == null ? null : site(top.function, numbered(top.function), top.pc);
  }

  boolean isProgram(Function function) {
    return numbered(function).isProgram();
  }

  /** The innermost call of the program's in a stack; null if it has none. */
  @Nullable Long of(@Nullable Stack innermost) {
    Stack at = innermost;
    while (at != null && !isProgram(at.function)) {
      at = at.caller;
    }
    return at == null ? null : site(at.function, numbered(at.function), at.pc);
  }

  /** The source line of a call of the program's. */
  String text(Stack at) {
    return sources.line(at.function.code.header.file(), at.line());
  }

  /** The function of the library that a stopped goroutine is in, as the program called it. */
  @Nullable String callee(Goroutine g) {
    Frame called = g.top;
    for (Frame frame = g.top; frame != null; frame = frame.caller) {
      if (numbered(frame.function).isProgram()) {
        break;
      }
      called = frame.function.code.header.wrapper() ? called : frame;
    }
    return called == null ? null : called.function.name();
  }

  /**
   * What a new goroutine is to run. Where the library starts it for a function of the program's, as
   * {@code WaitGroup.Go} does, that function says more than the library's.
   */
  Function task(Goroutine g) {
    Function own = g.function.unwrapped();
    if (!numbered(own).isProgram()
        && g.start != null
        && g.start.environment instanceof Struct captured) {
      for (int i = 0; i < captured.shape().length(); i++) {
        if (captured.shape().charAt(i) == 'r'
            && captured.getRef(i) instanceof Closure given
            && numbered(given.function.unwrapped()).isProgram()) {
          return given.function.unwrapped();
        }
      }
    }
    return own;
  }

  /** Its go statement if that is the program's, and otherwise the start of its task if that is. */
  @Nullable Long origin(Goroutine g, Function task) {
    Function creator = g.creator;
    if (numbered(task).isProgram() && (creator == null || !numbered(creator).isProgram())) {
      return site(task, numbered(task), 0);
    }
    return creator == null ? null : site(creator, numbered(creator), g.creatorPc);
  }

  private Numbered numbered(Function function) {
    Numbered known = functions.get(function);
    if (known == null) {
      boolean isProgram =
          !function.code.header.wrapper() && sources.shortName(function.code.header.file()) != null;
      known = new Numbered(isProgram, new Long[function.code.instructions.length + 1]);
      functions.put(function, known);
    }
    return known;
  }

  private Long site(Function function, Numbered numbered, int nextPc) {
    Long site = numbered.byPc()[nextPc];
    if (site == null) {
      site = number(function, function.code.lineAt(Math.max(nextPc - 1, 0)));
      numbered.byPc()[nextPc] = site;
    }
    return site;
  }

  private synchronized Long number(Function function, int line) {
    String file = function.code.header.file();
    String key = file + ":" + line + ":" + function.name();
    Long site = numbers.get(key);
    if (site == null) {
      site = numbers.size() + 1L;
      numbers.put(key, site);
      String name = sources.shortName(file);
      String text = name == null ? null : sources.line(file, line).strip();
      if (name != null && listed.add(file)) {
        String whole = sources.text(file);
        if (!whole.isEmpty() && whole.length() <= MOST_LISTED_CHARS) {
          pump.add(Kind.LISTING, name, whole);
        }
      }
      pump.add(Kind.SOURCE, site, function.name(), name == null ? file : name, (long) line, text);
    }
    return site;
  }
}
