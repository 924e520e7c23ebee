package dev.gmpgo.inspect.explore;

import java.util.Random;

/**
 * Gives each operation a random priority, and draws again for those that contend with the one that
 * runs. Orders that differ only in operations that commute are then not sampled over and over.
 * After Yuan, Yang and Gu, "Partial Order Aware Concurrency Sampling" (2018).
 */
class PartialOrderSampling extends Strategy {
  final Random random;

  /** The higher, the more seldom a timer wins. */
  private final double clockHandicap;

  PartialOrderSampling(Random random) {
    this.random = random;
    this.clockHandicap = 1 << (2 * random.nextInt(3));
  }

  @Override
  void started(Strand strand) {
    draw(strand);
  }

  @Override
  void arrived(Strand strand) {
    draw(strand);
  }

  @Override
  Strand choose(Decision decision) {
    Strand best = decision.natural;
    for (Strand strand : decision.candidates) {
      best = rank(strand) > rank(best) ? strand : best;
    }
    for (Strand strand : decision.candidates) {
      if (strand == best || strand.contendsWith(best)) {
        draw(strand);
      }
    }
    return best;
  }

  double rank(Strand strand) {
    return strand.priority;
  }

  private void draw(Strand strand) {
    double priority = random.nextDouble();
    strand.priority = strand.isClock() ? StrictMath.pow(priority, clockHandicap) : priority;
  }
}
