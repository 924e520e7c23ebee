package dev.gmpgo.inspect.explore;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Follows an earlier run up to an operation, and has the next one on its object overtake it. */
final class Reversal extends PartialOrderSampling {
  private final Replay prefix;
  private final Profile.Event overtaken;
  private final Profile.Event overtaker;
  private boolean done;

  Reversal(Random random, Reversals.Plan plan) {
    super(random);
    prefix = new Replay(plan.profile().switches);
    overtaken = plan.first();
    overtaker = plan.second();
  }

  @Override
  Strand choose(Decision decision) {
    if (decision.number < overtaken.decision()) {
      return prefix.choose(decision);
    }
    Strand chosen = super.choose(decision);
    done |=
        chosen.key == overtaken.strand()
            || (chosen.key == overtaker.strand() && chosen.timesChosen + 1 >= overtaker.turn());
    return chosen;
  }

  @Override
  @Nullable Strand bench(Decision decision) {
    return decision.number < overtaken.decision() ? prefix.bench(decision) : null;
  }

  @Override
  int pick(Decision decision, int count) {
    return decision.number < overtaken.decision()
        ? prefix.pick(decision, count)
        : super.pick(decision, count);
  }

  @Override
  double rank(Strand strand) {
    int bias = strand.key == overtaken.strand() ? -1 : strand.key == overtaker.strand() ? 1 : 0;
    return strand.priority + (done ? 0 : bias);
  }
}
