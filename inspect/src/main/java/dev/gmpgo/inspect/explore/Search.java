package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The search of one case. It goes in waves: the runs of a wave use what earlier waves have learnt
 * and are then read in order, so the outcome is the same on any number of threads.
 */
final class Search {
  private static final int LARGEST_WAVE = 64;

  /** Once a run has been cut off, one in this many is long. */
  private static final int LONG_RUN_PERIOD = 32;

  /** One run in this many is a reversal, while any is left to try. */
  private static final int REVERSAL_PERIOD = 3;

  private static final int MOST_RACY_LINES = 16;
  private static final int MOST_PROFILES = 32;

  /** A run's seed goes into its token, and so is kept short. */
  private static final int RUN_SEEDS = 1 << 21;

  /** A distinct finding, with the run that has shown it with the fewest forced switches. */
  static final class Lead {
    final int firstSchedule;
    final Finding finding;
    Run run;
    int times = 1;

    Lead(Finding finding, Run run, int firstSchedule) {
      this.finding = finding;
      this.run = run;
      this.firstSchedule = firstSchedule;
    }
  }

  final List<Lead> leads = new ArrayList<>();
  int schedules;
  int cutOff;

  private @Nullable Gap gap;
  private @Nullable Gap shortfall;
  private boolean anyRunEnded;

  private final Runner runner;
  private final int which;
  private final Explorer.Effort effort;
  private final Set<String> knownMarks;
  private final Set<Integer> racyLines = new TreeSet<>();
  private final Reversals reversals = new Reversals();
  private final List<Profile> profiles = new ArrayList<>();

  /** {@code knownMarks} is shared with the searches of other cases, and is added to. */
  Search(Runner runner, int which, Explorer.Effort effort, Set<String> knownMarks) {
    this.runner = runner;
    this.which = which;
    this.effort = effort;
    this.knownMarks = knownMarks;
  }

  boolean isOver() {
    return schedules == effort.schedules() || gap != null || runner.isStopped();
  }

  /**
   * Why the case has not been explored, if it has not. A program may be meant to run for ever, but
   * a test that never got to its end has not been checked.
   */
  @Nullable Gap gap() {
    boolean neverEnded = !anyRunEnded && schedules == effort.schedules();
    return gap == null && neverEnded ? shortfall : gap;
  }

  void runWave() {
    int wanted = schedules == 0 ? 1 : Math.min(2 + schedules / 8 * 2, LARGEST_WAVE);
    int size = Math.min(wanted, effort.schedules() - schedules);
    int[] lines = new int[racyLines.size()];
    int count = 0;
    for (int line : racyLines) {
      lines[count++] = line;
    }
    List<Run> runs = new ArrayList<>();
    for (int number = schedules; number < schedules + size; number++) {
      Random random = new Random(Strand.mix(Strand.mix(effort.seed(), number), which));
      runs.add(prepare(number, random, lines));
    }
    runner.complete(runs);
    for (Run run : runs) {
      if (gap == null && !run.abandoned) {
        learnFrom(run);
      }
    }
  }

  private Run prepare(int number, Random random, int[] lines) {
    boolean isLong = cutOff > 0 && number % LONG_RUN_PERIOD == 1;
    Reversals.Plan plan = !isLong && number % REVERSAL_PERIOD == 0 ? reversals.take(random) : null;
    if (plan != null) {
      return runner.prepare(plan.profile().setting, new Reversal(random, plan), null);
    }
    Setting setting =
        new Setting(which, random.nextInt(RUN_SEEDS), effort.mostSteps(), isLong, lines);
    boolean isNatural = number == 0 || (isLong && number == 1);
    return runner.prepare(setting, isNatural ? new Strategy() : sampler(number, random), null);
  }

  /** They take turns, since each finds bugs that the others seldom do. */
  private Strategy sampler(int number, Random random) {
    if (profiles.isEmpty()) {
      return new PartialOrderSampling(random);
    }
    Profile profile = profiles.get(random.nextInt(profiles.size()));
    return switch (number % 4) {
      case 0 -> new PriorityChanges(random, profile);
      case 1 -> new PartialOrderSampling(random);
      case 2 -> new UniformWalk(random, profile);
      default -> new Ambush(random, profile);
    };
  }

  private void learnFrom(Run run) {
    schedules++;
    cutOff += run.wasCutOff ? 1 : 0;
    gap = run.gap;
    shortfall = run.isTest() ? run.shortfall() : null;
    anyRunEnded |= shortfall == null;
    if (racyLines.size() < MOST_RACY_LINES) {
      racyLines.addAll(run.racyLines);
    }
    if (!run.profile.events.isEmpty() && !run.setting.isLong()) {
      reversals.learnFrom(run.profile);
      if (profiles.size() == MOST_PROFILES) {
        profiles.remove(0);
      }
      profiles.add(run.profile);
    }
    Set<Lead> counted = new HashSet<>();
    for (Finding finding : run.findings) {
      if (!finding.isAccountedFor(knownMarks)) {
        knownMarks.addAll(finding.marks());
        Lead lead = new Lead(finding, run, schedules);
        leads.add(lead);
        counted.add(lead);
      }
    }
    for (Lead lead : leads) {
      if (run.repetition(lead.finding) != null && counted.add(lead)) {
        lead.times++;
        lead.run = run.switches().size() < lead.run.switches().size() ? run : lead.run;
      }
    }
  }
}
