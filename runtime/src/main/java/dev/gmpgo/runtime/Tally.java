package dev.gmpgo.runtime;

/** One M's share of the {@link Counters}. Only that M writes it. */
final class Tally extends Padded {
  long switches;
  long steals;
  long migrations;
  long preemptions;

  void add(Tally other) {
    switches += other.switches;
    steals += other.steals;
    migrations += other.migrations;
    preemptions += other.preemptions;
  }
}
