package dev.gmpgo.inspect.explore;

import java.util.List;

/** Makes the forced switches of an earlier run that had the same setting. */
final class Replay extends Strategy {
  private final List<Switch> switches;
  private int next;

  Replay(List<Switch> switches) {
    this.switches = switches;
  }

  @Override
  Strand choose(Decision decision) {
    if (next == switches.size() || switches.get(next).decision() != decision.number) {
      return decision.natural;
    }
    // Input from outside can make a run differ, and leave no such candidate.
    int choice = switches.get(next++).choice();
    return choice < decision.candidates.size() ? decision.candidates.get(choice) : decision.natural;
  }
}
