package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.inspect.race.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The first or the last write to each location during a stretch of the run, for watches whose
 * locations will be known only further on.
 */
final class WriteLog {
  private record Range(int first, int count) {}

  private final Map<Object, Map<Range, Moment>> byOwner = new WeakHashMap<>();
  private final boolean keepsLast;

  WriteLog(boolean keepsLast) {
    this.keepsLast = keepsLast;
  }

  void add(Point.Write write) {
    for (Span span : write.spans()) {
      byOwner
          .computeIfAbsent(span.owner(), unused -> new HashMap<>(2))
          .merge(new Range(span.first(), span.count()), write.moment(), this::preferred);
    }
  }

  /** Of a watch that has now been located; null if nothing wrote there. */
  @Nullable Moment writeTo(Watch watch) {
    Moment found = null;
    for (Span watched : requireNonNull(watch.spans)) {
      for (Map.Entry<Range, Moment> write :
          byOwner.getOrDefault(watched.owner(), Map.of()).entrySet()) {
        if (watched.overlaps(
            new Span(watched.owner(), write.getKey().first, write.getKey().count))) {
          found = found == null ? write.getValue() : preferred(found, write.getValue());
        }
      }
    }
    return found;
  }

  Moment preferred(Moment one, Moment other) {
    return one.isBefore(other) == keepsLast ? other : one;
  }
}
