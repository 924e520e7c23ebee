package dev.gmpgo.inspect.explore;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * All that one command has explored.
 *
 * @param reports in order, by the word that names each package; empty for a program given as files
 * @param untested how many packages that a pattern matched were left out for having no tests
 */
public record Survey(Map<String, Report> reports, int untested, boolean interrupted) {
  public int findings() {
    return sum(report -> report.entries().size());
  }

  public int gaps() {
    return sum(report -> report.gaps().size());
  }

  List<Reach> reaches() {
    return reports.values().stream().flatMap(report -> report.reaches().stream()).toList();
  }

  int sum(ToIntFunction<Report> count) {
    return reports.values().stream().mapToInt(count).sum();
  }
}
