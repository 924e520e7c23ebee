package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.Nullable;

/**
 * A key under which something outside the scheduler keeps its own record of each G, as a {@link
 * ThreadLocal} does for threads. A record is set by whoever has the G, and lives as long as that.
 *
 * @param <T> the record's type
 */
public final class GLocal<T> {
  /** A G has a record or two at most, so a chain is the quickest map. */
  record Entry(GLocal<?> key, Object value, @Nullable Entry next) {}

  public GLocal() {}

  @SuppressWarnings("unchecked") // Only set makes entries, and it pairs this key with a T.
  public @Nullable T get(G g) {
    for (Entry entry = g.locals; entry != null; entry = entry.next) {
      if (entry.key == this) {
        return (T) entry.value;
      }
    }
    return null;
  }

  /** Gives {@code g}, which has no record under this key, its record. */
  public void set(G g, T value) {
    g.locals = new Entry(this, value, g.locals);
  }
}
