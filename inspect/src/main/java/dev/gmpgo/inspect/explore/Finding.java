package dev.gmpgo.inspect.explore;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong in one run.
 *
 * @param summary one line
 * @param roots the places at the root of it, the one to point at first
 * @param explanation whole lines; may be empty unless the run was a replay
 * @param marks by which it is known again in another run
 * @param mayBeTiming whether it is only a test's assumption about timing, if it takes an early
 *     timer
 */
public record Finding(
    Kind kind,
    String summary,
    List<Place> roots,
    String explanation,
    Set<String> marks,
    boolean mayBeTiming) {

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

  @Nullable Place place() {
    return roots.isEmpty() ? null : roots.get(0);
  }

  boolean failsTest() {
    return kind == Kind.TEST || kind == Kind.PANIC || kind == Kind.DEADLOCK;
  }

  /** The lines that stand for it in a file of known findings. */
  Set<String> ids() {
    Set<String> ids = new TreeSet<>();
    for (Place root : roots) {
      ids.add(kind.word() + " " + root.lastingName());
    }
    return ids.isEmpty() ? Set.of(kind.word() + " " + summary.strip()) : ids;
  }

  /** One unguarded access races with many accesses, and is still one bug. */
  boolean isAccountedFor(Set<String> knownMarks) {
    return kind == Kind.RACE
        ? !Collections.disjoint(marks, knownMarks)
        : knownMarks.containsAll(marks);
  }

  boolean isListedIn(Set<String> knownIds) {
    return kind == Kind.RACE ? !Collections.disjoint(ids(), knownIds) : knownIds.containsAll(ids());
  }

  boolean repeats(Finding original) {
    return kind == original.kind && marks.equals(original.marks);
  }
}
