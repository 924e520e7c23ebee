package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.explore.Allowance;
import dev.gmpgo.inspect.explore.Effects;
import dev.gmpgo.inspect.explore.Explorer;
import dev.gmpgo.inspect.explore.Gap;
import dev.gmpgo.inspect.explore.JsonReport;
import dev.gmpgo.inspect.explore.Reach;
import dev.gmpgo.inspect.explore.Report;
import dev.gmpgo.inspect.explore.Survey;
import dev.gmpgo.inspect.explore.Target;
import dev.gmpgo.inspect.explore.TextReport;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** One search of the packages that a command line names, which Ctrl-C ends with a report. */
final class Exploration {
  private static final String CLEAR_LINE = "\r\033[K";

  /** The flags of a search that its replays need too. */
  private static final List<String> REPEATED = List.of("--effects", "-tags", "-mod");

  /** How long Ctrl-C waits for the runs that explain what has been found. */
  private static final long GRACE_SECONDS = 20;

  private final Flags flags;
  private final Console console;
  private final Explorer.Effort effort;
  private final Effects effects;
  private final int jobs;
  private final TestChoice tests;
  private final Engine engine;

  /** Held from the start of a package's search until its report is in {@link #reports}. */
  private final ReentrantLock searching = new ReentrantLock(/* fair= */ true);

  private volatile @Nullable Explorer current;
  private volatile boolean interrupted;
  private boolean hasFailedFast;

  // Guarded by this.
  private final Map<String, Report> reports = new LinkedHashMap<>();
  private int untested;
  private @Nullable Survey concluded;

  Exploration(Flags flags, Console console, Explorer.Effort effort, Effects effects, int jobs) {
    this.flags = flags;
    this.console = console;
    this.engine = new Engine(BuildFlags.read(flags, console));
    this.effort = effort;
    this.effects = effects;
    this.jobs = jobs;
    tests = new TestChoice(flags);
  }

  /** Returns the exit status. */
  int search(List<Explorable> named, Allowance allowance) throws CompileException {
    // The largest go last, and so have the time that the others leave.
    List<Explorable> all =
        named.stream().sorted(Comparator.comparingDouble(Explorable::weight)).toList();
    boolean allCompile = true;
    Thread hook = new Thread(this::interrupt);
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      double weightLeft = all.stream().mapToDouble(Explorable::weight).sum();
      for (int i = 0; i < all.size() && !interrupted && !hasFailedFast; i++) {
        double weight = all.get(i).weight();
        double fraction = weight < weightLeft ? weight / weightLeft : 1;
        weightLeft -= weight;
        allCompile &= search(all.get(i), all.size() > 1, allowance, fraction);
      }
      int status = ExploreCommand.status(conclude());
      return allCompile || status == ExploreCommand.FOUND ? status : ExploreCommand.REFUSED;
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException e) {
        // It is running, and the signal decides the status.
      }
    }
  }

  /** Returns false if it is one of several and does not compile. */
  private boolean search(
      Explorable subject, boolean oneOfSeveral, Allowance allowance, double fraction)
      throws CompileException {
    if (subject.matched() && !subject.hasTests()) {
      countUntested();
      return true;
    }
    Narration narration = new Narration(subject, oneOfSeveral);
    if (oneOfSeveral && allowance.isSpent()) {
      leaveOut(subject, Gap.ofNoTime(""), narration);
      return true;
    }
    // A lone search's time counts from here. Otherwise all pay for compiling, as the first package
    // compiles the library for the rest.
    Allowance alone = allowance.atMost(effort.time());
    Target target;
    try {
      target = tests.applyTo(subject.compile(engine, console.environment()));
    } catch (CompileException e) {
      if (!oneOfSeveral) {
        throw e;
      }
      console.report(e);
      leaveOut(subject, Gap.ofBuildFailure(), narration);
      return false;
    }
    List<Integer> cases = tests.among(target);
    if (target.cases().isEmpty()) {
      countUntested();
    } else if (!cases.isEmpty()) {
      boolean isAlone = cases.size() == 1 && !oneOfSeveral;
      explore(subject, target, cases, narration, isAlone ? alone : allowance.share(fraction));
    }
    return true;
  }

  private void leaveOut(Explorable subject, Gap gap, Narration narration) {
    narration.missed(gap);
    add(subject, Report.of(gap));
  }

  private void explore(
      Explorable subject,
      Target target,
      List<Integer> cases,
      Narration narration,
      Allowance allowance) {
    searching.lock();
    try (Explorer explorer = new Explorer(target, effects, jobs, effort, narration)) {
      current = explorer;
      if (!interrupted) {
        add(subject, explorer.explore(cases, allowance));
      }
    } finally {
      current = null;
      clearProgress();
      searching.unlock();
    }
  }

  private synchronized void add(Explorable subject, Report report) {
    reports.put(subject.name(), report);
  }

  private synchronized void countUntested() {
    untested++;
  }

  /** Prints the summary, the first time. */
  private synchronized Survey conclude() {
    if (concluded == null) {
      if (reports.isEmpty() && !interrupted) {
        throw flags.misuse(
            flags.has("-run") || flags.has("-skip")
                ? "-run and -skip leave no test"
                : "there are no tests");
      }
      concluded = new Survey(new LinkedHashMap<>(reports), untested, interrupted);
      console.print(flags.has("--json") ? JsonReport.of(concluded) : TextReport.summary(concluded));
    }
    return concluded;
  }

  /** The process ends when this returns. */
  private void interrupt() {
    interrupted = true;
    Explorer explorer = current;
    if (explorer != null) {
      explorer.stop();
    }
    try {
      if (searching.tryLock(GRACE_SECONDS, TimeUnit.SECONDS)) {
        searching.unlock();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Survey unused = conclude();
  }

  private void clearProgress() {
    console.error(console.errIsTerminal() ? CLEAR_LINE : "");
  }

  /** Tells how one package's search goes. */
  private final class Narration implements Explorer.Progress {
    private final Explorable subject;
    private final String pkg;

    Narration(Explorable subject, boolean oneOfSeveral) {
      this.subject = subject;
      this.pkg = oneOfSeveral ? subject.name() : "";
    }

    @Override
    public void update(String test, int schedules) {
      if (console.errIsTerminal()) {
        String name = (pkg + " " + test).strip();
        console.error(CLEAR_LINE + (name.isEmpty() ? "" : name + ": ") + schedules + " schedules");
      }
    }

    @Override
    public void found(Report.Entry entry) {
      tell(describe(entry));
      hasFailedFast = flags.has("-failfast");
    }

    @Override
    public boolean hasHadEnough() {
      return hasFailedFast;
    }

    @Override
    public void assumed(Report.Entry entry) {
      tell("timing: " + describe(entry));
    }

    @Override
    public void reached(Reach reach) {
      tell(TextReport.of(reach, pkg));
    }

    private String describe(Report.Entry entry) {
      StringBuilder rest = new StringBuilder();
      for (String flag : REPEATED) {
        rest.append(flags.has(flag) ? Explorable.quoted(flag + "=" + flags.value(flag)) + " " : "");
      }
      tests.words.forEach(word -> rest.append(Explorable.quoted(word)).append(' '));
      String line = rest + subject.commandLine();
      // The debugger starts a token's run again to go back, so that must leave the outside alone.
      boolean isDebuggable = !flags.has("--effects");
      return TextReport.of(entry, pkg, line, isDebuggable ? line : null, flags.has("--known"));
    }

    @Override
    public void missed(Gap gap) {
      tell(TextReport.of(gap, pkg));
      Throwable fault = gap.fault();
      if (fault != null && console.environment().containsKey("GMPGO_DEBUG")) {
        console.error(ErrorReport.ofOwnFault(fault, console.environment()));
      }
    }

    private void tell(String text) {
      if (!flags.has("--json")) {
        clearProgress();
        console.print(text);
      }
    }
  }
}
