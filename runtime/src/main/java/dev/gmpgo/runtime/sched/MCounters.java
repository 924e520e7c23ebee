package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.lock.Padded;

/** One M's share of the {@link Counters}. Only that M writes it. */
final class MCounters extends Padded {
  long switches;
  long steals;
  long migrations;
  long preemptions;

  void add(MCounters other) {
    switches += other.switches;
    steals += other.steals;
    migrations += other.migrations;
    preemptions += other.preemptions;
  }
}
