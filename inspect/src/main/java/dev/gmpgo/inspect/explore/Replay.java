package dev.gmpgo.inspect.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the forced switches of an earlier run that had the same setting. */
final class Replay extends Strategy {
  private final List<Switch> switches;
  private int next;

  Replay(List<Switch> switches) {
    this.switches = switches;
  }

  @Override
  @Nullable Strand bench(Decision decision) {
    int choice = take(Switch.Kind.BENCH, decision, decision.candidates.size());
    return choice < 0 ? null : decision.candidates.get(choice);
  }

  @Override
  Strand choose(Decision decision) {
    int choice = take(Switch.Kind.RUN, decision, decision.candidates.size());
    return choice < 0 ? decision.natural : decision.candidates.get(choice);
  }

  @Override
  int pick(Decision decision, int count) {
    return Math.max(0, take(Switch.Kind.PICK, decision, count));
  }

  /** The choice, or -1. Edits and input from outside can make a run differ, and leave none. */
  private int take(Switch.Kind kind, Decision decision, int count) {
    while (next < switches.size() && switches.get(next).decision() < decision.number) {
      next++;
    }
    Switch due = next < switches.size() ? switches.get(next) : null;
    if (due == null || due.decision() != decision.number || due.kind() != kind) {
      return -1;
    }
    next++;
    return due.choice() < count ? due.choice() : -1;
  }
}
