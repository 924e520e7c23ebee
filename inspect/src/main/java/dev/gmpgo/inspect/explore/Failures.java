package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.explore.Finding.Kind;
import dev.gmpgo.inspect.race.Access;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Words the findings in which nobody waits for good: races, panics, failed tests and endless loops.
 */
final class Failures {
  private static final Pattern OF_TIMING =
      Pattern.compile("(?i)timed? ?out|too long|deadline|in goroutine after .* has completed");

  /** Faults that the runtime finds, as against a panic that the program has chosen. */
  private static final Pattern OF_RUNTIME =
      Pattern.compile("^fatal error: |^panic: (runtime error|sync): | (closed|nil) (channel|map)");

  /** How gmpgo words what Go could do and it cannot. */
  private static final Pattern OF_GMPGO =
      Pattern.compile("^fatal error: unsafe: .*gmpgo |is not supported by gmpgo");

  private static final String OUT_OF_MEMORY = "fatal error: runtime: out of memory";

  /** Of a longer log, this many lines from each end are shown. */
  private static final int LOG_LINES = 15;

  private final Sources sources;
  private final boolean explains;

  Failures(Sources sources, boolean explains) {
    this.sources = sources;
    this.explains = explains;
  }

  Finding race(Race race) {
    Set<String> marks = new TreeSet<>();
    List<Place> roots = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (Access access : List.of(race.previous(), race.latest())) {
      Place place = Place.of(access.stack, sources);
      marks.add(Kind.RACE + " " + place.position());
      if (explains) {
        text.append(Waits.name(access.task.g)).append(access.writes ? " writes" : " reads");
        text.append(access.atomic ? " atomically\n" : "\n");
        text.append(Folding.of(access.stack, sources)).append(origin(access.task.origin));
      }
      roots.add(0, place);
    }
    text.append(explains ? "and nothing orders the two.\n" : "");
    String variable = race.variable();
    String summary = variable == null ? "data race" : "data race on " + variable;
    return new Finding(Kind.RACE, summary, roots, text.toString(), marks, false);
  }

  /** Null unless one of gmpgo's own limits has ended the run, which shows no bug of the user's. */
  @Nullable Gap limit(Ending ending, String test) {
    String summary = firstLine(ending.message());
    Goroutine g = ending.goroutine();
    if (ending.message().contains(OUT_OF_MEMORY) && g == null) {
      return Gap.ofNoMemory(test);
    } else if (g == null || !OF_GMPGO.matcher(summary).find()) {
      return null;
    }
    return new Gap(test, Gap.Cause.UNSUPPORTED, "ends with " + summary, Place.of(g, sources));
  }

  /**
   * @param hasFailed whether the test had been marked as failed before
   * @param isOutpaced whether a long timer has just fired in the midst of work
   */
  Finding panic(Ending ending, boolean inTest, boolean hasFailed, boolean isOutpaced) {
    Goroutine g = ending.goroutine();
    Stack stack = g == null ? null : g.stack();
    Place place = stack == null ? null : Place.of(stack, sources);
    String summary = firstLine(ending.message());
    String mark = Kind.PANIC + " " + (place == null ? summary : place.position());
    StringBuilder text = new StringBuilder();
    if (explains && g != null && stack != null) {
      text.append(Waits.name(g)).append(" dies\n").append(Folding.of(stack, sources));
      text.append(origin(requireNonNull(Strand.of(g).task).origin));
      text.append('\n').append(excerpt(ending.message())).append('\n');
    }
    // A test's own code may trip over a result that is not there yet, or a tick too many. But to
    // misuse a channel is a bug at any speed.
    boolean isTestsOwn =
        place != null && place.file().endsWith("_test.go") && !summary.contains("channel");
    boolean isWatchdogs = isOutpaced && !OF_RUNTIME.matcher(summary).find();
    boolean mayBeTiming =
        isWatchdogs || (inTest && (hasFailed || isTestsOwn || OF_TIMING.matcher(summary).find()));
    String brief = summary.startsWith("panic: ") ? summary.substring("panic: ".length()) : summary;
    List<Place> roots = place == null ? List.of() : List.of(place);
    return new Finding(Kind.PANIC, brief, roots, text.toString(), Set.of(mark), mayBeTiming);
  }

  /**
   * A failure is known by the assertion that first failed, whatever the log goes on to say: by the
   * outermost of the user's lines that led to it, and the innermost in a test's file.
   */
  Finding failedTest(String test, @Nullable Stack failedAt, String log) {
    List<Place> roots = new ArrayList<>();
    String inner = "";
    for (Stack at = failedAt; at != null; at = at.caller) {
      if (Place.isOwn(at.function, sources)) {
        Place place = Place.at(at.function, at.line(), sources);
        inner = inner.isEmpty() && Place.isInTestFile(at.function) ? place.position() : inner;
        roots = List.of(place);
      }
    }
    String outer = roots.isEmpty() ? "" : roots.get(0).position();
    String text = excerpt(log.endsWith("\nFAIL\n") ? log.substring(0, log.length() - 5) : log);
    Set<String> marks = Set.of(Kind.TEST + " " + test + " " + outer + " " + inner);
    return new Finding(Kind.TEST, test + " fails", roots, text, marks, true);
  }

  /** Package testing keeps a test's log until it ends, so only the failing message is known. */
  Finding unfinishedTest(String test, @Nullable Stack failedAt, @Nullable Str lastLog) {
    String log = "";
    if (explains && failedAt != null) {
      log = "It had failed by the time that this run was cut off\n" + Folding.of(failedAt, sources);
      log += lastLog == null ? "" : "Its last message: " + lastLog.toString().strip() + "\n";
    }
    return failedTest(test, failedAt, log);
  }

  static Finding timeOut(String test, String whereabouts) {
    Set<String> marks = Set.of(Kind.TEST + " " + test + " times out");
    return new Finding(Kind.TEST, test + " times out", List.of(), whereabouts, marks, true);
  }

  /** Each must have a {@link Vigil} at some select. */
  Finding restless(List<Goroutine> all) {
    Set<String> marks = new TreeSet<>();
    List<Place> roots = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (Goroutine g : all) {
      Strand strand = Strand.of(g);
      Stack select = requireNonNull(requireNonNull(strand.vigil).select());
      Place place = Place.of(select, sources);
      if (marks.add(Kind.LEAK + " at " + place.position())) {
        roots.add(place);
        text.append(Waits.name(g)).append(" keeps coming back to a select,");
        text.append(" and nobody is left who could use its channels\n");
        text.append(Folding.of(select, sources)).append(origin(requireNonNull(strand.task).origin));
      }
    }
    String who = all.size() == 1 ? "1 goroutine is" : all.size() + " goroutines are";
    return new Finding(
        Kind.LEAK, who + " never told to stop", roots, text.toString(), marks, false);
  }

  private String origin(@Nullable Stack goStatement) {
    Place place = goStatement == null ? null : Place.of(goStatement, sources);
    return place == null || !place.inProgram() ? "" : "    started at " + place.position() + "\n";
  }

  private static String excerpt(String text) {
    List<String> lines = text.lines().toList();
    int left = lines.size() - 2 * LOG_LINES;
    if (left <= 1) {
      return text;
    }
    return String.join("\n", lines.subList(0, LOG_LINES))
        + "\n    ...\n"
        + String.join("\n", lines.subList(LOG_LINES + left, lines.size()))
        + "\n";
  }

  private static String firstLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 ? text : text.substring(0, end);
  }
}
