package dev.gmpgo.inspect.explore;

import java.util.List;

/**
 * What a search or a replay has found.
 *
 * @param schedules leaves out the runs that shrank a finding
 * @param cutOff how many of them had not ended after {@code mostSteps}
 * @param gaps the cases that were not explored
 */
public record Report(
    int schedules, int cutOff, int mostSteps, List<Entry> entries, List<Gap> gaps) {

  public static Report ofBuildFailure() {
    Gap gap = new Gap("", Gap.Cause.BUILD, "does not compile", null);
    return new Report(0, 0, 0, List.of(), List.of(gap));
  }

  /**
   * A distinct finding.
   *
   * @param test empty if the target is a program
   * @param story the forced switches, each as whole lines
   * @param replays false if the token failed to show it again, which input from outside can cause
   * @param firstSchedule the number, from 1, of the first of its case's schedules to show it
   * @param times how many of them did
   */
  public record Entry(
      Finding finding,
      String test,
      Token token,
      List<String> story,
      boolean replays,
      int firstSchedule,
      int times) {}
}
