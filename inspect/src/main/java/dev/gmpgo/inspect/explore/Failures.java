package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.explore.Finding.Kind;
import dev.gmpgo.inspect.race.Access;
import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Tracebacks;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Words the findings in which nobody waits: races, panics and failed tests. */
final class Failures {
  private final Machine machine;
  private final Sources sources;
  private final boolean explains;

  Failures(Machine machine, Sources sources, boolean explains) {
    this.machine = machine;
    this.sources = sources;
    this.explains = explains;
  }

  Finding race(Race race) {
    Set<String> marks = new TreeSet<>();
    StringBuilder text = new StringBuilder();
    for (Access access : List.of(race.previous(), race.latest())) {
      Place place = Place.of(access.stack, sources);
      marks.add(Kind.RACE + " " + place.position());
      text.append(Waits.name(access.task.g)).append(access.writes ? " writes" : " reads");
      text.append(access.atomic ? " atomically" : "").append("\n    at " + place.quote() + "\n");
    }
    if (explains) {
      text.append("and nothing orders the two.\n\n");
      text.append(race.report(machine.addresses().of(race.object())));
    }
    String variable = race.variable();
    String summary = variable == null ? "data race" : "data race on " + variable;
    Place place = Place.of(race.latest().stack, sources);
    return new Finding(Kind.RACE, summary, place, text.toString(), marks);
  }

  Finding panic(Ending ending) {
    Goroutine g = ending.goroutine();
    Place place = g == null ? null : Place.of(g, sources);
    String summary = firstLine(ending.message());
    String mark = Kind.PANIC + " " + (place == null ? summary : place.position());
    StringBuilder text = new StringBuilder();
    if (explains && g != null && place != null) {
      text.append(Waits.name(g)).append(" dies\n    at ").append(place.quote()).append("\n\n");
      text.append(ending.message()).append("\n\n").append(Tracebacks.of(machine, g));
    }
    String brief = summary.startsWith("panic: ") ? summary.substring("panic: ".length()) : summary;
    return new Finding(Kind.PANIC, brief, place, text.toString(), Set.of(mark));
  }

  /** A failure is known by the first position that its log gives, such as {@code x_test.go:7}. */
  static Finding failedTest(String test, String output) {
    String log = output.substring(Math.max(0, output.indexOf("--- FAIL")));
    int suffix = log.indexOf(".go:");
    int end = suffix < 0 ? -1 : log.indexOf(':', suffix + ".go:".length());
    String position = end < 0 ? "" : log.substring(log.lastIndexOf(' ', suffix) + 1, end);
    String explanation = log.endsWith("\nFAIL\n") ? log.substring(0, log.length() - 5) : log;
    return new Finding(
        Kind.TEST, test + " fails", null, explanation, Set.of(Kind.TEST + " " + test + position));
  }

  private static String firstLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 ? text : text.substring(0, end);
  }
}
