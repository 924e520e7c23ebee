package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches the schedules of a target, or replays one. */
public final class Explorer implements AutoCloseable {
  public static final int MOST_STEPS = 100_000_000;

  /** Once a run has been cut off, a few get this many times the steps. */
  public static final int LONG_RUN_FACTOR = 10;

  /** Past this many findings in one case, its search would only bury the reader. */
  private static final int MOST_FINDINGS = 10;

  /** The time that quick cases leave is shared out again among the others, this often in all. */
  private static final int ROUNDS = 3;

  /** What a case counts for in that sharing while no run of it has ended. */
  private static final int UNSEEN_WEIGHT = 4;

  /**
   * A run that is abandoned is wasted, so a case's first may overrun its share by that factor, up
   * to this part of the time left.
   */
  private static final double MOST_FOR_FIRST_RUN = 0.125;

  /** How long a finding waits for a plainer run before it is told. */
  private static final long RIPENING_NANOS = 3_000_000_000L;

  /** Explaining a case's findings may add this part of its share to it. */
  private static final double EXPLAINING_SHARE = 0.2;

  /**
   * How to search each case.
   *
   * @param steps when a run is cut off. A step is a choice of who goes next.
   * @param stepsMayGrow whether a case that is seen to need more gets them
   * @param time the most that one case may have
   * @param showsTiming whether assumptions about timing are explained and told
   * @param knownIds the lines of the user's file of known findings
   */
  public record Effort(
      int schedules,
      long seed,
      int steps,
      boolean stepsMayGrow,
      Duration time,
      boolean isExhaustive,
      boolean showsTiming,
      Set<String> knownIds) {}

  /** Hears how a search goes, on the thread that asked for it. All is in the report too. */
  public interface Progress {
    void update(String test, int schedules);

    void found(Report.Entry entry);

    /** Only if the effort asks for it. */
    void assumed(Report.Entry entry);

    void missed(Gap gap);

    void reached(Reach reach);

    /** Once it is true, the searches that have begun are finished and no other begins. */
    default boolean hasHadEnough() {
      return false;
    }
  }

  private final Target target;
  private final Effort effort;
  private final Progress progress;
  private final Runner runner;
  private final Explaining explaining;

  private final List<Report.Entry> entries = new ArrayList<>();
  private final List<Report.Entry> assumptions = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();
  private final List<Reach> reaches = new ArrayList<>();
  private int cutOff;
  private int known;

  /** {@code jobs} is how many runs may go on at once. */
  public Explorer(Target target, Effects effects, int jobs, Effort effort, Progress progress) {
    this.target = target;
    this.effort = effort;
    this.progress = progress;
    runner = new Runner(target, effects, jobs);
    explaining = new Explaining(runner, target, effort.showsTiming);
  }

  /** Once: searches the cases that have these indexes, each in an equal share of the time left. */
  public Report explore(List<Integer> cases, Allowance allowance) {
    Set<String> seenMarks = new HashSet<>();
    ArrayDeque<Search> open = new ArrayDeque<>();
    for (int which : cases) {
      Tally tally = new Tally(seenMarks, effort.knownIds);
      open.add(
          effort.isExhaustive
              ? new Exhaustion(runner, which, effort, tally)
              : new Sampling(runner, which, effort, tally));
    }
    for (int round = 1; round <= ROUNDS; round++) {
      int weightLeft = open.stream().mapToInt(Explorer::weight).sum();
      for (int waiting = open.size(); waiting > 0; waiting--) {
        Search search = open.remove();
        double fraction = (double) weight(search) / weightLeft;
        weightLeft -= weight(search);
        if (round == 1 && progress.hasHadEnough()) {
          continue;
        }
        Duration most = effort.time.minus(search.spent);
        Allowance share = allowance.share(fraction).atMost(most);
        double generous = Math.min(UNSEEN_WEIGHT * fraction, MOST_FOR_FIRST_RUN);
        Allowance forFirstRun = allowance.share(Math.max(fraction, generous)).atMost(most);
        Duration toExplain = share.share(EXPLAINING_SHARE).left();
        Reach.End end = pursue(search, share, forFirstRun, toExplain);
        if (end == null && round < ROUNDS && search.spent.compareTo(effort.time) < 0) {
          open.add(search);
        } else {
          finish(search, end == null ? Reach.End.TIME : end, Allowance.of(toExplain));
        }
      }
    }
    int schedules = reaches.stream().mapToInt(Reach::schedules).sum();
    return new Report(schedules, cutOff, entries, assumptions, known, gaps, reaches);
  }

  /** From any thread: has {@link #explore} return soon, with what it has found, unshrunk. */
  public void stop() {
    runner.stop();
  }

  /** Runs the one schedule of a token, which {@link Token#fittedTo} has given. */
  public static Report replay(Target target, Effects effects, Token token, Audience audience) {
    Outcome run;
    try (Runner runner = new Runner(target, effects, 1)) {
      run =
          runner.complete(
              runner.prepare(token.setting, token.replayer(), audience), Allowance.endless());
    }
    String test = target.cases().get(token.setting.which()).test();
    Set<String> seenMarks = new HashSet<>();
    List<Report.Entry> entries = new ArrayList<>();
    for (Finding finding : run.findings) {
      if (!finding.isAccountedFor(seenMarks)) {
        seenMarks.addAll(finding.marks());
        entries.add(
            new Report.Entry(finding, test, token, run.story, Report.Check.CAME_BACK, false, 1, 1));
      }
    }
    Gap gap = run.gap;
    List<Gap> gaps = gap == null ? List.of() : List.of(gap);
    return new Report(1, run.wasCutOff ? 1 : 0, entries, List.of(), 0, gaps, List.of());
  }

  @Override
  public void close() {
    runner.close();
  }

  /** A first whole run is worth more than a fiftieth. */
  private static int weight(Search search) {
    return search.tally.anyRunEnded ? 1 : UNSEEN_WEIGHT;
  }

  /** Returns why the search is over, or null if only its share is. */
  private Reach.@Nullable End pursue(
      Search search, Allowance usual, Allowance forFirstRun, Duration toExplain) {
    while (true) {
      Allowance share = search.tally.anyRunEnded ? usual : forFirstRun;
      Reach.End end = endOf(search);
      if (end != null || share.isSpent()) {
        return end;
      }
      long startNanos = System.nanoTime();
      try {
        search.proceed(share);
      } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
        search.tally.gap = Gap.ofCrash(testOf(search), e);
      }
      progress.update(testOf(search), search.tally.schedules);
      for (Tally.Lead lead : shown(search.tally)) {
        boolean isRipe = System.nanoTime() - lead.foundNanos > RIPENING_NANOS;
        if (isRipe && lead.entry == null && !lead.isTiming() && !search.tally.alwaysFails()) {
          tell(search, lead, /* isPlain= */ false, share.atMost(toExplain));
        }
      }
      search.spent = search.spent.plusNanos(System.nanoTime() - startNanos);
    }
  }

  private Reach.@Nullable End endOf(Search search) {
    if (search.tally.gap != null) {
      return Reach.End.NOT_EXPLORED;
    } else if (runner.isStopped()) {
      return Reach.End.INTERRUPTED;
    }
    Reach.End end = search.end();
    long findings =
        search.tally.leads.stream().filter(lead -> !lead.isKnown && !lead.isTiming()).count();
    return end == null && (findings >= MOST_FINDINGS || progress.hasHadEnough())
        ? Reach.End.FINDINGS
        : end;
  }

  /** The leads to tell of. However a plainly failing test fails, that is one finding. */
  private static List<Tally.Lead> shown(Tally tally) {
    List<Tally.Lead> shown = new ArrayList<>();
    boolean hasFailure = false;
    for (Tally.Lead lead : tally.leads) {
      boolean isFailure = lead.finding.kind() == Finding.Kind.TEST;
      boolean isRepeat = isFailure && tally.alwaysFails() && (hasFailure || lead.isTiming());
      hasFailure |= isFailure && !isRepeat;
      if (!lead.isKnown && !isRepeat) {
        shown.add(lead);
      }
    }
    return shown;
  }

  private void tell(Search search, Tally.Lead lead, boolean isPlain, Allowance allowance) {
    Report.Entry entry;
    try {
      entry = explaining.explain(lead, allowance).counted(lead, isPlain);
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      search.tally.gap = Gap.ofCrash(testOf(search), e);
      entry = explaining.unexplained(lead).counted(lead, isPlain);
    }
    lead.entry = entry;
    if (!lead.isTiming()) {
      progress.found(entry);
    } else if (effort.showsTiming) {
      progress.assumed(entry);
    }
  }

  private void finish(Search search, Reach.End end, Allowance toExplain) {
    Tally tally = search.tally;
    List<Tally.Lead> leads = shown(tally);
    for (int i = 0; i < leads.size(); i++) {
      Tally.Lead lead = leads.get(i);
      boolean isPlain =
          tally.alwaysFails()
              && (lead.finding.kind() == Finding.Kind.TEST
                  || (lead.finding.failsTest() && lead.times >= tally.schedules))
              && (tally.schedules > 1 || !tally.hadChoice);
      if (lead.entry == null) {
        tell(search, lead, isPlain, toExplain.share(1.0 / (leads.size() - i)));
      }
      (lead.isTiming() ? assumptions : entries)
          .add(requireNonNull(lead.entry).counted(lead, isPlain));
    }
    known += (int) tally.leads.stream().filter(lead -> lead.isKnown).count();
    cutOff += tally.cutOff;
    Gap gap = end == Reach.End.INTERRUPTED ? null : gapOf(search, end);
    if (gap != null) {
      gaps.add(gap);
      progress.missed(gap);
    }
    Reach reach =
        new Reach(
            testOf(search),
            tally.schedules,
            gap != null ? Reach.End.NOT_EXPLORED : end,
            search.bound(),
            tally.anyRunEnded && !tally.anyFineRunEnded && tally.hadChoice);
    reaches.add(reach);
    progress.reached(reach);
  }

  /**
   * A program may be meant to run for ever, but a test that has neither ended nor failed has not
   * been checked.
   */
  private @Nullable Gap gapOf(Search search, Reach.End end) {
    Tally tally = search.tally;
    boolean isTest = !testOf(search).isEmpty();
    if (tally.gap != null
        || tally.anyRunEnded
        || tally.hasFailure()
        || (!isTest && tally.schedules > 0)) {
      return tally.gap;
    }
    return end == Reach.End.TIME ? Gap.ofNoTime(testOf(search)) : tally.shortfall;
  }

  private String testOf(Search search) {
    return target.cases().get(search.which).test();
  }
}
