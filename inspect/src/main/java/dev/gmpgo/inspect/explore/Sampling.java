package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Setting.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Tries schedules by chance. It goes in waves: the runs of a wave use what earlier waves have
 * learnt and are then read in order, so the outcome is the same on any number of threads.
 */
final class Sampling extends Search {
  private static final int LARGEST_WAVE = 64;

  /** Once a run has been cut off, one in this many is long. */
  private static final int LONG_RUN_PERIOD = 32;

  /** If no run has ended or found anything by this one, it is given far more steps. */
  static final int PROBE = 17;

  /** The limits are at least this many times what the natural run needed. */
  private static final int HEADROOM = 4;

  /** One run in this many is a reversal, while any is left to try. */
  private static final int REVERSAL_PERIOD = 3;

  /** One run in this many hurries no timer; or all but one, once that has made a test fail. */
  private static final int CALM_PERIOD = 4;

  /** From this many decisions on, most of them have nothing to do with any one bug. */
  private static final int BUSY = 100;

  /**
   * From this many steps on, a goroutine may compute for longer than the others are kept waiting.
   */
  private static final int LENGTHY = 100_000;

  /** From this many decisions on, bystanders may use up the patience of the other strategies. */
  private static final int CROWDED = 400;

  /** A test that fails in this many schedules running is plainly failing. */
  private static final int PLAIN_FAILURES = 20;

  private static final int MOST_PROFILES = 32;

  private final Reversals reversals = new Reversals();
  private final Lingering lingering = new Lingering();
  private final CoarseRuns coarse;
  private final List<Profile> profiles = new ArrayList<>();

  /** The number of the next run. */
  private int next;

  private int steps;
  private int soloSteps;

  Sampling(Runner runner, int which, Explorer.Effort effort, Tally tally) {
    super(runner, which, effort, tally);
    steps = effort.steps();
    soloSteps = effort.steps();
    int factor = Explorer.LONG_RUN_FACTOR * Explorer.LONG_RUN_FACTOR;
    coarse = new CoarseRuns(this, times(steps, factor, Explorer.MOST_STEPS));
  }

  @Override
  Reach.@Nullable End end() {
    boolean isSettled = tally.anyRunEnded && !tally.hadChoice;
    if (tally.alwaysFails() && (isSettled || tally.schedules >= enough())) {
      return Reach.End.PLAINLY_FAILING;
    }
    return tally.schedules >= effort.schedules()
        ? Reach.End.SCHEDULES
        : isSettled ? Reach.End.NO_CHOICE : null;
  }

  @Override
  void proceed(Allowance allowance) {
    if (effort.stepsMayGrow() && isInTheDark() && coarse.isDue(next, allowance)) {
      coarse.makeOne(next, allowance);
      return;
    }
    boolean probes = isProbe(next);
    int wanted = Math.min(2 + next / 8 * 2, LARGEST_WAVE);
    boolean goesAlone = next == 0 || (!tally.anyFineRunEnded && (next == 1 || probes));
    int size = goesAlone ? 1 : Math.min(wanted, enough() - tally.schedules);
    ArrayDeque<Run> runs = new ArrayDeque<>();
    for (int number = next;
        number < next + size && (number == next || !isProbe(number));
        number++) {
      runs.add(prepare(number, new Random(Strand.mix(Strand.mix(effort.seed(), number), which))));
    }
    for (Outcome first : runner.complete(runs, probes ? allowance.share(0.5) : allowance)) {
      Outcome run = first;
      if (isBrief(first) && lingering.needsMore(first, tally)) {
        Setting full = first.setting.withSteps(steps);
        run = runner.complete(runner.prepare(full, new Replay(first.switches()), null), allowance);
      }
      if (run.abandoned || tally.gap != null) {
        next += probes ? 1 : 0;
        if (tally.gap == null) {
          tally.addFindings(run); // A race is one, whether or not its run had time to end.
        }
        return;
      }
      learnFrom(run, next++ <= 1 || probes);
    }
  }

  private boolean isBrief(Outcome run) {
    return run.setting.limits().steps() < steps;
  }

  private int enough() {
    return Math.min(effort.schedules(), tally.alwaysFails() ? PLAIN_FAILURES : Integer.MAX_VALUE);
  }

  private boolean isProbe(int number) {
    return number == PROBE && isInTheDark() && !coarse.isTooLong();
  }

  private boolean isInTheDark() {
    return !tally.anyFineRunEnded && !tally.hasFindings();
  }

  private Run prepare(int number, Random random) {
    boolean probes = isProbe(number);
    boolean isLong = probes || (tally.cutOff > 0 && number % LONG_RUN_PERIOD == 1);
    Reversals.Plan plan = !isLong && number % REVERSAL_PERIOD == 0 ? reversals.take(random) : null;
    if (plan != null) {
      return runner.prepare(
          plan.profile().setting, new Reversal(random, plan).withWhims(whims(number)), null);
    }
    boolean isNatural = number == 0 || (isLong && number == 1) || probes;
    Limits limits;
    if (probes) {
      limits =
          effort.stepsMayGrow()
              ? new Limits(
                  times(steps, Explorer.LONG_RUN_FACTOR, Explorer.MOST_STEPS),
                  Integer.MAX_VALUE,
                  true)
              : new Limits(
                  steps,
                  times(steps, SOLO_FACTOR * Explorer.LONG_RUN_FACTOR, Integer.MAX_VALUE),
                  true);
    } else {
      int factor =
          !isLong
              ? 1
              : tally.anyFineRunEnded || number > 1 ? Explorer.LONG_RUN_FACTOR : SOLO_FACTOR;
      int allowed = isLong || !effort.stepsMayGrow() ? steps : lingering.steps(steps);
      limits = new Limits(allowed, times(soloSteps, factor, Integer.MAX_VALUE), isLong);
    }
    Random whims = whims(number);
    boolean hasAssumptions = tally.leads.stream().anyMatch(Tally.Lead::isTiming);
    boolean isCalm = number == 0 || (whims.nextInt(CALM_PERIOD) == 0) != hasAssumptions;
    Setting setting =
        new Setting(
            Rules.SAMPLING,
            which,
            random.nextInt(RUN_SEEDS),
            limits,
            isCalm && !isLong,
            tally.racyKeys());
    return runner.prepare(
        setting, isNatural ? new Strategy() : sampler(number, random).withWhims(whims), null);
  }

  private Random whims(int number) {
    return new Random(Strand.mix(Strand.mix(~effort.seed(), number), which));
  }

  /** They take turns, since each finds bugs that the others seldom do. */
  private Strategy sampler(int number, Random random) {
    if (profiles.isEmpty()) {
      return new PartialOrderSampling(random);
    }
    Profile profile = profiles.get(random.nextInt(profiles.size()));
    boolean isBusy = profile.decisions >= BUSY || profile.span >= LENGTHY;
    if (isBusy && !profile.meetings.kinds.isEmpty() && random.nextInt(5) < 2) {
      return new Muster(random, profile);
    } else if (profile.decisions >= CROWDED && random.nextInt(3) == 0) {
      return new Siege(random, profile);
    }
    Strategy sampler =
        switch (number % 4) {
          case 0 -> new PriorityChanges(random, profile);
          case 1 -> new PartialOrderSampling(random);
          case 2 -> new UniformWalk(random, profile);
          default -> new Ambush(random, profile);
        };
    // These may force each decision, and so can cover only a stretch of a very long run.
    int spare = profile.decisions - Decider.MOST_SWITCHES;
    if (spare > 0) {
      sampler.firstDecision =
          switch (random.nextInt(3)) {
            case 0 -> 0;
            case 1 -> spare + Decider.MOST_SWITCHES / 2;
            default -> random.nextInt(spare);
          };
    }
    return sampler;
  }

  /** The first runs show how long the case is. */
  private void learnFrom(Outcome run, boolean measures) {
    boolean isLong = run.setting.limits().isLong();
    if (!isBrief(run)) {
      lingering.learnFrom(run, HEADROOM);
    }
    if (measures && run.shortfall == null) {
      soloSteps = Math.max(soloSteps, times(run.soloSteps, HEADROOM, Integer.MAX_VALUE));
      if (effort.stepsMayGrow()) {
        steps = Math.max(steps, times(run.steps, HEADROOM, Explorer.MOST_STEPS));
      }
      if (isLong && !tally.anyFineRunEnded && run.steps < steps && tally.leads.isEmpty()) {
        tally.restart();
      }
    }
    boolean unused = tally.add(run);
    if (!run.profile.events.isEmpty() && !isLong) {
      reversals.learnFrom(run.profile);
      if (profiles.size() == MOST_PROFILES) {
        profiles.remove(0);
      }
      profiles.add(run.profile);
    }
  }
}
