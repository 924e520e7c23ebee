package dev.gmpgo.runtime.chan;

import dev.gmpgo.runtime.sched.Alternative;
import dev.gmpgo.runtime.sched.G;

/** One case of a parked select, waiting in its channel's queue. */
final class SelectCase extends Alternative {
  final Chan chan;
  final boolean sends;

  SelectCase(G g, Chan chan, int index, boolean sends) {
    super(g, index);
    this.chan = chan;
    this.sends = sends;
  }

  @Override
  protected void withdraw() {
    chan.withdraw(this, sends);
  }
}
