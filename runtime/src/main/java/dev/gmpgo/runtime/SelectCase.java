package dev.gmpgo.runtime;

import org.jspecify.annotations.Nullable;

/** One case of a parked select, waiting in its channel's queue. */
final class SelectCase extends Waiter {
  final G g;
  final Chan chan;
  final int index;
  final boolean sends;

  /** The G's next case. */
  final @Nullable SelectCase sibling;

  SelectCase(G g, Chan chan, int index, boolean sends, @Nullable SelectCase sibling) {
    this.g = g;
    this.chan = chan;
    this.index = index;
    this.sends = sends;
    this.sibling = sibling;
  }
}
