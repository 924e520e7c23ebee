package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Goroutine;
import org.jspecify.annotations.Nullable;

/**
 * A line to show the user: where there is a choice, the program's rather than the library's.
 *
 * @param file named from the program's folder, unless it is the library's
 * @param text the line itself; empty in the library
 */
public record Place(String file, int line, String function, String text, boolean inProgram) {
  /** Where a stopped goroutine is. Null if it has no frame. */
  static @Nullable Place of(Goroutine g, Sources sources) {
    Frame chosen = g.top;
    for (Frame frame = g.top; frame != null; frame = frame.caller) {
      if (isInProgram(frame.function, sources)) {
        chosen = frame;
        break;
      }
    }
    return chosen == null ? null : at(chosen.function, chosen.line(), sources);
  }

  static Place of(Stack innermost, Sources sources) {
    for (Stack stack = innermost; stack != null; stack = stack.caller) {
      if (isInProgram(stack.function, sources)) {
        return at(stack.function, stack.line(), sources);
      }
    }
    return at(innermost.function, innermost.line(), sources);
  }

  static Place at(Function function, int line, Sources sources) {
    String file = function.code.header.file();
    String name = sources.shortName(file);
    return name == null
        ? new Place(file, line, function.name(), "", false)
        : new Place(name, line, function.name(), sources.line(file, line).strip(), true);
  }

  static boolean isInProgram(Function function, Sources sources) {
    return !function.code.header.wrapper()
        && sources.shortName(function.code.header.file()) != null;
  }

  String position() {
    return file + ":" + line;
  }

  /** The position, and what is written there. */
  String quote() {
    return position() + ": " + (text.isEmpty() ? "in " + function : text);
  }
}
