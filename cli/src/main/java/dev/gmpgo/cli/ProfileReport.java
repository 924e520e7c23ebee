package dev.gmpgo.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import dev.gmpgo.vm.Profiler;
import dev.gmpgo.vm.Profiler.Spot;
import dev.gmpgo.vm.link.Function;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The text of {@code run --profile}: the busiest functions, each with its busiest lines. */
final class ProfileReport {
  private static final int FUNCTIONS = 20;
  private static final int LINES_PER_FUNCTION = 3;

  private final Profiler.Profile profile;
  private final Map<Function, List<Map.Entry<Spot, Integer>>> byFunction;
  private final int total;
  private final StringBuilder text = new StringBuilder();

  private ProfileReport(Profiler.Profile profile) {
    this.profile = profile;
    byFunction =
        profile.own().entrySet().stream().collect(groupingBy(entry -> entry.getKey().function()));
    total = profile.own().values().stream().mapToInt(Integer::intValue).sum();
  }

  static String of(Profiler.Profile profile) {
    return new ProfileReport(profile).write();
  }

  private String write() {
    if (total == 0) {
      return "profile: the program ran too briefly to be sampled\n";
    }
    text.append(
        String.format(
            Locale.ROOT,
            "profile: %d samples of running goroutines, at most one in %d ms on each thread%n",
            total,
            Profiler.PERIOD_MILLIS));
    text.append(
        String.format(
            Locale.ROOT, "%6s %6s  %-6s  %s%n", "own", "total", "tier", "function and lines"));
    profile.inclusive().keySet().stream()
        .sorted(
            Comparator.comparing(
                    (Function function) -> -samples(function, true) - samples(function, false))
                .thenComparing(function -> -profile.inclusive().getOrDefault(function, 0))
                .thenComparing(Function::name))
        .filter(function -> !function.name().equals("runtime.main"))
        .limit(FUNCTIONS)
        .forEach(this::addFunction);
    return text.toString();
  }

  private void addFunction(Function function) {
    int translated = samples(function, true);
    int interpreted = samples(function, false);
    String tier = translated + interpreted == 0 ? "" : translated >= interpreted ? "jvm" : "interp";
    text.append(
        String.format(
            Locale.ROOT,
            "%5.1f%% %5.1f%%  %-6s  %s%n",
            percent(translated + interpreted),
            percent(profile.inclusive().getOrDefault(function, 0)),
            tier,
            function.name()));
    spots(function).stream()
        .collect(groupingBy(entry -> entry.getKey().line(), summingInt(Map.Entry::getValue)))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
        .limit(LINES_PER_FUNCTION)
        .forEach(
            line ->
                text.append(
                    String.format(
                        Locale.ROOT,
                        "%5.1f%% %18s%s:%d%n",
                        percent(line.getValue()),
                        "",
                        function.code.header.file(),
                        line.getKey())));
  }

  private int samples(Function function, boolean translated) {
    return spots(function).stream()
        .filter(entry -> entry.getKey().translated() == translated)
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  private List<Map.Entry<Spot, Integer>> spots(Function function) {
    return byFunction.getOrDefault(function, List.of());
  }

  private double percent(int samples) {
    return 100.0 * samples / total;
  }
}
