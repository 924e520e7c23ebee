package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * The search of one case. It goes in waves: the runs of a wave use what earlier waves have learnt
 * and are then read in order, so the outcome is the same on any number of threads.
 */
final class Search {
  private static final int LARGEST_WAVE = 32;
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

  private final Runner runner;
  private final int which;
  private final Explorer.Effort effort;
  private final Set<String> knownMarks;
  private final Set<Integer> racyLines = new TreeSet<>();
  private final List<Profile> profiles = new ArrayList<>();

  /** {@code knownMarks} is shared with the searches of other cases, and is added to. */
  Search(Runner runner, int which, Explorer.Effort effort, Set<String> knownMarks) {
    this.runner = runner;
    this.which = which;
    this.effort = effort;
    this.knownMarks = knownMarks;
  }

  boolean isOver() {
    return schedules == effort.schedules();
  }

  void runWave() {
    int size = Math.min(Math.min(schedules + 1, LARGEST_WAVE), effort.schedules() - schedules);
    int[] lines = new int[racyLines.size()];
    int count = 0;
    for (int line : racyLines) {
      lines[count++] = line;
    }
    List<Run> runs = new ArrayList<>();
    for (int number = schedules; number < schedules + size; number++) {
      Random random = new Random(Strand.mix(Strand.mix(effort.seed(), number), which));
      Setting setting = new Setting(which, random.nextInt(RUN_SEEDS), effort.mostSteps(), lines);
      runs.add(runner.prepare(setting, strategy(number, random), null));
    }
    runner.complete(runs);
    for (Run run : runs) {
      learnFrom(run);
    }
  }

  private Strategy strategy(int number, Random random) {
    if (number == 0) {
      return new Strategy();
    } else if (profiles.isEmpty()) {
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
    if (racyLines.size() < MOST_RACY_LINES) {
      racyLines.addAll(run.racyLines);
    }
    if (!run.profile.events.isEmpty()) {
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
