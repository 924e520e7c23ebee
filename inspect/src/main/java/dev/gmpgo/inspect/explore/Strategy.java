package dev.gmpgo.inspect.explore;

import java.util.List;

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

  Strand choose(Decision decision) {
    return decision.natural;
  }

  /** A new goroutine or, first of all, the clock. */
  void started(Strand strand) {}

  /** The strand has stopped at a point, or has yielded. */
  void arrived(Strand strand) {}

  /** The strand has waited so long that it goes next without a decision. */
  void starved(Strand strand) {}
}
