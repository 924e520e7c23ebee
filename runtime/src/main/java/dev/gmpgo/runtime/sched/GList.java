package dev.gmpgo.runtime.sched;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The Gs that one P has started. Only its owner writes: a G that ends elsewhere stays here, dead,
 * until the array fills and is swept. So neither a start nor an end needs a lock.
 */
final class GList {
  private static final int MIN_LENGTH = 32;

  private @Nullable G[] gs = new G[MIN_LENGTH];
  private int size;

  void add(G g) {
    if (size == gs.length) {
      sweep();
    }
    gs[size++] = g;
  }

  /** Exact while the owner is stopped, and harmless otherwise. */
  void addLiveTo(List<G> out) {
    for (G g : gs) {
      if (g != null && g.status != G.DEAD) {
        out.add(g);
      }
    }
  }

  void forEachLive(Consumer<G> action) {
    for (G g : gs) {
      if (g != null && g.status != G.DEAD) {
        action.accept(g);
      }
    }
  }

  /** Leaves at least half of the array free, so that an add costs constant time on average. */
  private void sweep() {
    int live = 0;
    for (G g : gs) {
      if (g != null && g.status != G.DEAD) {
        gs[live++] = g;
      }
    }
    size = live;
    Arrays.fill(gs, live, gs.length, null);
    if (live > gs.length / 2 || (live < gs.length / 8 && gs.length > MIN_LENGTH)) {
      gs = Arrays.copyOf(gs, Math.max(MIN_LENGTH, live * 2));
    }
  }
}
