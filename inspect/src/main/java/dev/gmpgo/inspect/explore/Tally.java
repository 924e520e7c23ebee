package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the runs of one case have shown so far. */
final class Tally {
  /** A distinct finding, with the plainest run that has shown it. */
  static final class Lead {
    final Finding finding;
    final long foundNanos = System.nanoTime();
    Outcome run;
    int firstSchedule;
    int times;

    /** Set once it has been explained. */
    Report.@Nullable Entry entry;

    /** Whether it is in the user's file of known findings. */
    boolean isKnown;

    Lead(Finding finding, Outcome run) {
      this.finding = finding;
      this.run = run;
    }

    /** Whether only runs in which a timer fired early have shown it, and that excuses it. */
    boolean isTiming() {
      return finding.mayBeTiming() && run.wasHurried;
    }
  }

  private static final int MOST_RACY_KEYS = 16;

  final List<Lead> leads = new ArrayList<>();
  int schedules;
  int cutOff;

  /** In how many schedules the test failed. */
  int failures;

  boolean anyRunEnded;

  /** Leaves out the coarse runs. */
  boolean anyFineRunEnded;

  boolean hadChoice;

  @Nullable Gap gap;
  @Nullable Gap shortfall;

  private final Set<String> seenMarks;
  private final Set<String> knownIds;
  private final Set<Integer> racyKeys = new TreeSet<>();

  /** {@code seenMarks} is shared with the other cases, and is added to. */
  Tally(Set<String> seenMarks, Set<String> knownIds) {
    this.seenMarks = seenMarks;
    this.knownIds = knownIds;
  }

  /** Counts the run as a schedule. Returns whether it has shown new accesses to race. */
  boolean add(Outcome run) {
    schedules++;
    cutOff += run.wasCutOff ? 1 : 0;
    failures += run.hasFailed ? 1 : 0;
    gap = run.gap;
    shortfall = run.shortfall;
    anyRunEnded |= shortfall == null;
    anyFineRunEnded |= shortfall == null && run.setting.rules() != Rules.COARSE;
    addFindings(run);
    boolean hasNewRaces = racyKeys.size() < MOST_RACY_KEYS && racyKeys.addAll(run.racyKeys);
    hadChoice |= run.hadChoice || hasNewRaces;
    return hasNewRaces;
  }

  /** Whether it has a lead that is more than an assumption about timing. */
  boolean hasFindings() {
    return !leads.stream().allMatch(Lead::isTiming);
  }

  /** Whether one of those fails the test. */
  boolean hasFailure() {
    return leads.stream().anyMatch(lead -> lead.finding.failsTest() && !lead.isTiming());
  }

  boolean isNew(Finding finding) {
    return !finding.isAccountedFor(seenMarks);
  }

  void addFindings(Outcome run) {
    for (Finding finding : run.findings) {
      if (isNew(finding) && !(finding.kind() == Finding.Kind.TEST && failsAlike(run))) {
        seenMarks.addAll(finding.marks());
        Lead lead = new Lead(finding, run);
        lead.isKnown = finding.isListedIn(knownIds);
        leads.add(lead);
      }
    }
    for (Lead lead : leads) {
      if (run.repetition(lead.finding) != null) {
        lead.firstSchedule = lead.times++ == 0 ? schedules : lead.firstSchedule;
        lead.run = run.isPlainerThan(lead.run, lead.finding) ? run : lead.run;
      }
    }
  }

  /** One fault often fails several assertions, and which is first varies. */
  private boolean failsAlike(Outcome run) {
    return leads.stream()
        .filter(lead -> lead.finding.kind() == Finding.Kind.TEST && !lead.isTiming())
        .anyMatch(lead -> !Collections.disjoint(lead.run.assertions, run.assertions));
  }

  /** Forgets the runs so far, which were of no use, but not what they found. */
  void restart() {
    schedules = 0;
    cutOff = 0;
    failures = 0;
    for (Lead lead : leads) {
      lead.times = 0;
    }
  }

  /** Whether a goroutine stops at every access that this run has seen race. */
  boolean knowsRacesOf(Outcome run) {
    return racyKeys.containsAll(run.racyKeys);
  }

  int[] racyKeys() {
    return racyKeys.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Whether the test has failed in every schedule, and not only for an early timer. */
  boolean alwaysFails() {
    return schedules > 0 && failures == schedules && hasFailure();
  }
}
