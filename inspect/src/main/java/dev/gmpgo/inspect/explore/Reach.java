package dev.gmpgo.inspect.explore;

/**
 * How far the search of one test or program got.
 *
 * @param test empty for a program
 * @param bound if not negative, every schedule with up to this many forced switches was run
 * @param isCoarse whether it had choices to make, and its only whole runs made none
 */
public record Reach(String test, int schedules, End end, int bound, boolean isCoarse) {
  /** Why it went no further. */
  public enum End {
    SCHEDULES("schedules", ""),
    ALL("all", ""),
    NO_CHOICE("noChoice", "it has no choice to make"),
    PLAINLY_FAILING("plainlyFailing", "it is plainly failing"),
    FINDINGS("findings", "stopped for the findings that it has"),
    TIME("time", "time ran out"),
    NOT_EXPLORED("notExplored", "not explored"),
    INTERRUPTED("interrupted", "");

    /** Its name in JSON. */
    final String word;

    final String remark;

    End(String word, String remark) {
      this.word = word;
      this.remark = remark;
    }
  }
}
