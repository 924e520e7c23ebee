package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Goroutine;
import org.jspecify.annotations.Nullable;

/**
 * A line to show the user: where there is a choice, the user's own rather than a dependency's, and
 * that rather than the library's.
 *
 * @param file named from the program's folder, unless it is the library's
 * @param text the line itself; empty in the library
 */
public record Place(
    String file, int line, String function, String text, boolean inProgram, boolean isOwn) {
  /** Where a goroutine is. Null if it has no frame. */
  static @Nullable Place of(Goroutine g, Sources sources) {
    Stack stack = g.stack();
    return stack == null ? null : of(stack, sources);
  }

  static Place of(Stack innermost, Sources sources) {
    Stack chosen = null;
    for (Stack stack = innermost; stack != null; stack = stack.caller) {
      if (isOwn(stack.function, sources)) {
        return at(stack.function, stack.line(), sources);
      } else if (chosen == null && isInProgram(stack.function, sources)) {
        chosen = stack;
      }
    }
    chosen = chosen == null ? innermost : chosen;
    return at(chosen.function, chosen.line(), sources);
  }

  static Place at(Function function, int line, Sources sources) {
    String file = function.code.header.file();
    String name = sources.shortName(file);
    return name == null
        ? new Place(file, line, function.name(), "", false, false)
        : new Place(
            name,
            line,
            function.name(),
            sources.line(file, line).strip(),
            true,
            !sources.isDependency(file));
  }

  static boolean isInProgram(Function function, Sources sources) {
    return !function.code.header.wrapper()
        && sources.shortName(function.code.header.file()) != null;
  }

  static boolean isOwn(Function function, Sources sources) {
    return isInProgram(function, sources) && !sources.isDependency(function.code.header.file());
  }

  static boolean isInTestFile(Function function) {
    return function.code.header.file().endsWith("_test.go");
  }

  /** Names it in a way that edits elsewhere leave as it is: its declared function, and its text. */
  String lastingName() {
    String declared = function.replaceFirst("(\\.func\\d+|-range\\d+).*", "");
    return text.isEmpty() ? declared : declared + ": " + text;
  }

  String position() {
    return file + ":" + line;
  }

  /** The position, and what is written there. */
  String quote() {
    return position() + ": " + (text.isEmpty() ? "in " + function : text);
  }
}
