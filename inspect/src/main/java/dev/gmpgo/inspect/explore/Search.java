package dev.gmpgo.inspect.explore;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A way through the schedules of one case, which can be left and taken up again. */
abstract class Search {
  /** A run's seed goes into its token, and so is kept short. */
  static final int RUN_SEEDS = 1 << 21;

  /** A run may work alone for this many times its steps, to see whether it gets any further. */
  static final int SOLO_FACTOR = 100;

  final Runner runner;
  final int which;
  final Explorer.Effort effort;
  final Tally tally;

  /** The real time that it has had. */
  Duration spent = Duration.ZERO;

  Search(Runner runner, int which, Explorer.Effort effort, Tally tally) {
    this.runner = runner;
    this.which = which;
    this.effort = effort;
    this.tally = tally;
  }

  /** Makes a few more runs, if it can within the allowance. */
  abstract void proceed(Allowance allowance);

  /** Why there is no more to do, or null. */
  abstract Reach.@Nullable End end();

  /** As in {@link Reach}. */
  int bound() {
    return -1;
  }

  static int times(int steps, int factor, int most) {
    return (int) Math.min((long) steps * factor, most);
  }
}
