package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Setting.Limits;
import java.time.Duration;
import java.util.Random;

/**
 * The runs under {@link Rules#COARSE} of a case whose others are all cut off. The first tells
 * whether it ends, and whether a fine run could follow it that far. If none could, a few more vary
 * where the slices of time fall.
 */
final class CoarseRuns {
  /** One schedule in this many is coarse, if only those end. */
  private static final int PERIOD = 32;

  // How many fine runs come first. A test is meant to end, so it waits only for one of each
  // strategy.
  private static final int FIRST_OF_TEST = 6;
  private static final int FIRST_OF_PROGRAM = Sampling.PROBE;

  /** A test has this many times a fine run's steps. One that never ends still leaves some time. */
  private static final int TEST_FACTOR = 3;

  private final Search search;
  private final boolean isTest;

  /** The most steps that a fine run can be given. */
  private final int mostFineSteps;

  private boolean isTooLong;
  private boolean endsInSteps = true;
  private int finished;

  /** How many fine runs there had been before the last that finished. */
  private int lastNumber;

  /** A run that is abandoned is wasted, so none begins with less. */
  private Duration needed = Duration.ZERO;

  CoarseRuns(Search search, int mostFineSteps) {
    this.search = search;
    this.mostFineSteps = mostFineSteps;
    isTest = search.runner.isTest(search.which);
  }

  /** Whether it has been seen that no fine run would get to the end. */
  boolean isTooLong() {
    return isTooLong;
  }

  /** Whether one should come before the fine run of this number. */
  boolean isDue(int number, Allowance allowance) {
    boolean isTurn =
        finished == 0
            ? number >= (isTest ? FIRST_OF_TEST : FIRST_OF_PROGRAM)
            : isTooLong && endsInSteps && number - lastNumber >= PERIOD;
    return isTurn && share(allowance).left().compareTo(needed) > 0;
  }

  void makeOne(int number, Allowance allowance) {
    long seed = Strand.mix(Strand.mix(search.effort.seed(), ~finished), search.which);
    Limits limits =
        new Limits(
            Search.times(mostFineSteps, isTest ? TEST_FACTOR : 1, Explorer.MOST_STEPS),
            Integer.MAX_VALUE,
            false);
    int runSeed = new Random(seed).nextInt(Search.RUN_SEEDS);
    Setting setting = new Setting(Rules.COARSE, search.which, runSeed, limits, true, new int[0]);
    long startNanos = System.nanoTime();
    Outcome run =
        search.runner.complete(
            search.runner.prepare(setting, new Strategy(), null), share(allowance));
    Duration taken = Duration.ofNanos(System.nanoTime() - startNanos);
    if (run.abandoned) {
      isTooLong = true;
      needed = taken.multipliedBy(2);
      return;
    }
    needed = taken;
    finished++;
    lastNumber = number;
    endsInSteps = run.shortfall == null;
    isTooLong = !endsInSteps || (run.hadChoice && run.steps + run.acquisitions > mostFineSteps);
    if (!run.hadChoice && endsInSteps && !search.tally.hadChoice) {
      search.tally.restart();
    }
    boolean unused = search.tally.add(run);
  }

  /** A test is meant to end, and is not explored until it has. A program may never. */
  private Allowance share(Allowance allowance) {
    return isTest ? allowance : allowance.share(0.5);
  }
}
