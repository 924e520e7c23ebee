package dev.gmpgo.inspect.explore;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong in one run.
 *
 * @param summary one line
 * @param explanation whole lines; may be empty unless the run was a replay
 * @param marks the places at the root of it, by which it is known again in another run
 */
public record Finding(
    Kind kind, String summary, @Nullable Place place, String explanation, Set<String> marks) {

  /** A fatal error other than deadlock counts as a panic. */
  public enum Kind {
    PANIC,
    TEST,
    RACE,
    DEADLOCK,
    LEAK;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One unguarded access races with many accesses, and is still one bug. */
  boolean isAccountedFor(Set<String> knownMarks) {
    return kind == Kind.RACE
        ? !Collections.disjoint(marks, knownMarks)
        : knownMarks.containsAll(marks);
  }

  boolean repeats(Finding original) {
    return kind == original.kind && marks.equals(original.marks);
  }
}
