package dev.gmpgo.inspect.explore;

import java.util.Arrays;
import java.util.Random;

/**
 * Runs the strand of the highest priority, and at a few random decisions makes that one the lowest.
 * It is PCT, from Burckhardt and others, "A Randomized Scheduler with Probabilistic Guarantees of
 * Finding Bugs" (2010).
 */
final class PriorityChanges extends Strategy {
  private static final int MOST_CHANGES = 3;

  /**
   * In a longer run, half of the runs aim at its start, where goroutines meet for the first time.
   */
  private static final int SHORT_RUN = 100;

  private final Random random;

  /** The decisions at which to change, ascending. */
  private final int[] changes;

  private int changed;
  private double lowest;
  private double highest = 1;

  PriorityChanges(Random random, Profile profile) {
    this.random = random;
    changes = new int[random.nextInt(MOST_CHANGES + 1)];
    int length = random.nextBoolean() ? Math.min(profile.decisions, SHORT_RUN) : profile.decisions;
    for (int i = 0; i < changes.length; i++) {
      changes[i] = random.nextInt(length);
    }
    Arrays.sort(changes);
  }

  @Override
  void started(Strand strand) {
    strand.priority = random.nextDouble();
  }

  @Override
  void arrived(Strand strand) {
    if (strand.state == Strand.State.YIELDED) {
      strand.priority = --lowest;
    }
  }

  @Override
  void starved(Strand strand) {
    if (!strand.isClock()) {
      strand.priority = ++highest;
    }
  }

  @Override
  Strand choose(Decision decision) {
    for (; changed < changes.length && changes[changed] <= decision.number; changed++) {
      best(decision).priority = --lowest;
    }
    Strand best = best(decision);
    if (best.isClock()) {
      started(best); // Each timer is an event of its own.
    }
    return best;
  }

  private static Strand best(Decision decision) {
    Strand best = decision.natural;
    for (Strand strand : decision.candidates) {
      best = strand.priority > best.priority ? strand : best;
    }
    return best;
  }
}
