package dev.gmpgo.runtime.sched;

import org.jspecify.annotations.Nullable;

/** One of several waits of a G, of which the first to be claimed wins: a case of a select. */
public abstract class Alternative extends Waiter {
  final G g;
  final int index;

  /** The G's next alternative. */
  final @Nullable Alternative sibling;

  /** Adds itself to those of {@code g}. If it wins, {@link G#chosen} gives {@code index}. */
  protected Alternative(G g, int index) {
    this.g = g;
    this.index = index;
    this.sibling = g.alternatives;
    g.alternatives = this;
  }

  public final G g() {
    return g;
  }

  public final @Nullable Alternative sibling() {
    return sibling;
  }

  /** Leaves its queue, having lost. */
  protected abstract void withdraw();

  /** Takes the losers of a woken G out of their queues, before it runs again. */
  static void withdrawLosers(G g) {
    for (Alternative a = g.alternatives; a != null; a = a.sibling) {
      if (a.index != g.chosen) {
        a.withdraw();
      }
    }
    g.alternatives = null;
    g.selectDone = false;
  }
}
