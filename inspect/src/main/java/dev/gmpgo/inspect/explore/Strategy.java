package dev.gmpgo.inspect.explore;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Decides who goes next in one run. By itself it lets every decision go the natural way. */
class Strategy {
  /** One decision to make. Not to be kept. */
  static final class Decision {
    /** The goroutines, longest waiting first, and then the clock if it may be hurried. */
    final List<Strand> candidates;

    Strand natural;
    int number;

    /** As in {@link Switch}. */
    long moment;

    Decision(List<Strand> candidates, Strand natural) {
      this.candidates = candidates;
      this.natural = natural;
    }
  }

  /** An operation has an unusual outcome once in this many, by run. */
  private static final int[] PICK_ODDS = {2, 8, 64};

  private @Nullable Random whims;
  private int pickOdds;

  /** The number of the first decision that it is asked about. */
  int firstDecision;

  /** Has it {@link #pick} by chance. */
  final Strategy withWhims(Random random) {
    whims = random;
    pickOdds = PICK_ODDS[random.nextInt(PICK_ODDS.length)];
    return this;
  }

  /** Asked before each choice, while there is no natural one yet: a goroutine to hold back. */
  @Nullable Strand bench(Decision decision) {
    return null;
  }

  Strand choose(Decision decision) {
    return decision.natural;
  }

  /** One of the outcomes that the running goroutine's operation may have; 0 is the usual one. */
  int pick(Decision decision, int count) {
    return whims != null && whims.nextInt(pickOdds) == 0 ? 1 + whims.nextInt(count - 1) : 0;
  }

  /** The step that began at the last choice uses this, or {@link Strand#ANYTHING}. */
  void uses(Object object) {}

  /** A new goroutine or, first of all, the clock. */
  void started(Strand strand) {}

  /** The strand has stopped at a point, or has yielded. */
  void arrived(Strand strand) {}

  /** The run could have gone on in a way that no decision offers. */
  void overlooked() {}

  /** The strand has waited so long that it goes next without a decision. */
  void starved(Strand strand) {}
}
