package dev.gmpgo.inspect.explore;

import java.util.BitSet;

/**
 * What a step has used. Objects are numbered as a run first meets them, so two runs agree on those
 * that they met before they parted.
 */
final class Footprint {
  private final BitSet objects = new BitSet();
  private boolean hasAnything;

  void add(int object) {
    objects.set(object);
  }

  void addAnything() {
    hasAnything = true;
  }

  void addAll(Footprint other) {
    objects.or(other.objects);
    hasAnything |= other.hasAnything;
  }

  /** For two steps of one run: whether their order may matter. */
  boolean meets(Footprint other) {
    return hasAnything || other.hasAnything || objects.intersects(other.objects);
  }

  /** Likewise for runs that agree only on the first {@code agreed} objects. */
  boolean mayMeet(Footprint other, int agreed) {
    return meets(other) || (objects.length() > agreed && other.objects.length() > agreed);
  }
}
