package dev.gmpgo.inspect.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Searches the schedules of a target, or replays one. */
public final class Explorer implements AutoCloseable {
  /** Past this many, a search would only bury the reader. */
  static final int MOST_FINDINGS = 20;

  public static final int MOST_STEPS = 100_000_000;

  /** Once a run has been cut off, a few get this many times the steps. */
  public static final int LONG_RUN_FACTOR = 10;

  /**
   * How hard to search each case.
   *
   * @param mostSteps when a run is cut off. A step is a switch at a point, or about forty calls and
   *     turns of loops.
   */
  public record Effort(int schedules, long seed, int mostSteps) {}

  /** Hears how a search goes, on the thread that asked for it. */
  public interface Progress {
    void update(String test, int schedules, int findings);

    /** Each comes when the search of its case is over, and is in the report too. */
    void found(Report.Entry entry);

    void missed(Gap gap);
  }

  private final Target target;
  private final Runner runner;

  /** {@code jobs} is how many runs may go on at once. */
  public Explorer(Target target, Effects effects, int jobs) {
    this.target = target;
    this.runner = new Runner(target, effects, jobs);
  }

  /** Searches the cases that have these indexes. */
  public Report explore(List<Integer> cases, Effort effort, Progress progress) {
    Set<String> knownMarks = new HashSet<>();
    List<Report.Entry> entries = new ArrayList<>();
    List<Gap> gaps = new ArrayList<>();
    int schedules = 0;
    int cutOff = 0;
    for (int which : cases) {
      Search search = new Search(runner, which, effort, knownMarks);
      int room = MOST_FINDINGS - entries.size();
      while (!search.isOver() && search.leads.size() < room) {
        search.runWave();
        String test = target.cases().get(which).test();
        progress.update(test, search.schedules, entries.size() + search.leads.size());
      }
      for (Search.Lead lead : search.leads.subList(0, Math.min(search.leads.size(), room))) {
        Report.Entry entry = explain(lead);
        entries.add(entry);
        progress.found(entry);
      }
      Gap gap = search.gap();
      if (gap != null) {
        gaps.add(gap);
        progress.missed(gap);
      }
      schedules += search.schedules;
      cutOff += search.cutOff;
    }
    return new Report(schedules, cutOff, effort.mostSteps(), entries, gaps);
  }

  /** From any thread: has {@link #explore} return soon, with what it has found, unshrunk. */
  public void stop() {
    runner.stop();
  }

  /** The token has passed {@link Token#requireFor}. */
  public Report replay(Token token, Audience audience) {
    Run run = runner.complete(runner.prepare(token.setting, token.replayer(), audience));
    Set<String> knownMarks = new HashSet<>();
    List<Report.Entry> entries = new ArrayList<>();
    for (Finding finding : run.findings) {
      if (!finding.isAccountedFor(knownMarks)) {
        knownMarks.addAll(finding.marks());
        entries.add(new Report.Entry(finding, run.subject().test(), token, run.story, true, 1, 1));
      }
    }
    Gap gap = run.gap;
    List<Gap> gaps = gap == null ? List.of() : List.of(gap);
    return new Report(1, run.wasCutOff ? 1 : 0, token.setting.steps(), entries, gaps);
  }

  @Override
  public void close() {
    runner.close();
  }

  /** Goes through the token, so that what is told is what a replay will show. */
  private Report.Entry explain(Search.Lead lead) {
    Run least = Shrinker.shrink(runner, lead.run, lead.finding);
    Token token = new Token(target.goRelease(), target.digest(), least.setting, least.switches());
    Run told = runner.complete(runner.prepare(token.setting, token.replayer(), Audience.nobody()));
    Finding again = told.repetition(lead.finding);
    return new Report.Entry(
        again != null ? again : lead.finding,
        told.subject().test(),
        token,
        told.story,
        again != null,
        lead.firstSchedule,
        lead.times);
  }
}
