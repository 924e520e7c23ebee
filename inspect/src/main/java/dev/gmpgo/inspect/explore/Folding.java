package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.frame.Stack;
import java.util.ArrayList;
import java.util.List;

/** Tells a stack in the user's lines, with each stretch of others' frames folded into one. */
final class Folding {
  private static final int MOST_LINES = 12;

  private Folding() {}

  /** Whole lines, indented. The first of the user's own begins with "at". */
  static String of(Stack innermost, Sources sources) {
    List<String> lines = new ArrayList<>();
    boolean hasOwn = false;
    String folded = null;
    for (Stack at = innermost; at != null; at = at.caller) {
      if (Place.isOwn(at.function, sources)) {
        if (folded != null) {
          lines.add((hasOwn ? "through " : "in ") + folded);
        }
        lines.add((hasOwn ? "from " : "at ") + Place.at(at.function, at.line(), sources).quote());
        hasOwn = true;
        folded = null;
      } else if (!hasOwn && at.function.name().equals("runtime.gopanic")) {
        folded = null; // A deferred call that panicked again is not where it began.
      } else if (!at.function.code.header.wrapper() && !at.function.name().startsWith("runtime.")) {
        folded = at.function.name(); // The last of a stretch is the one that the user called.
      }
    }
    if (!hasOwn) {
      lines.add("at " + Place.of(innermost, sources).quote());
    }
    StringBuilder text = new StringBuilder();
    for (String line : lines.subList(0, Math.min(lines.size(), MOST_LINES))) {
      text.append("    ").append(line).append('\n');
    }
    return text.append(lines.size() > MOST_LINES ? "    ...\n" : "").toString();
  }
}
