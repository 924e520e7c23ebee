package dev.gmpgo.inspect.explore;

import java.util.List;

/**
 * What a search or a replay has found.
 *
 * @param schedules leaves out the runs that shrank a finding
 * @param cutOff how many of them had not ended within their steps
 * @param assumptions the failures of tests that only an early timer has caused
 * @param known how many findings were left out for being in the user's file
 * @param gaps the cases that were not explored
 */
public record Report(
    int schedules,
    int cutOff,
    List<Entry> entries,
    List<Entry> assumptions,
    int known,
    List<Gap> gaps,
    List<Reach> reaches) {

  /** Of a package that has not been searched at all. */
  public static Report of(Gap gap) {
    return new Report(0, 0, List.of(), List.of(), 0, List.of(gap), List.of());
  }

  /** What a token did when it was tried. */
  public enum Check {
    CAME_BACK,
    /** Input from outside can cause that. */
    STAYED_AWAY,
    NOT_TRIED
  }

  /**
   * A distinct finding.
   *
   * @param test empty if the target is a program
   * @param story the forced switches, each as whole lines
   * @param isPlain whether it is of a test that failed under every schedule
   * @param firstSchedule the number, from 1, of the first of its case's schedules to show it
   * @param times how many of them did
   */
  public record Entry(
      Finding finding,
      String test,
      Token token,
      List<String> story,
      Check check,
      boolean isPlain,
      int firstSchedule,
      int times) {
    Entry counted(Tally.Lead lead, boolean plain) {
      return new Entry(
          finding,
          test,
          token,
          story,
          check,
          plain,
          Math.max(1, lead.firstSchedule),
          Math.max(1, lead.times));
    }
  }
}
