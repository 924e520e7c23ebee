package dev.gmpgo.inspect.explore;

/** What counts as a point, a decision and a step. A token holds only under its own rules. */
enum Rules {
  /** Those of a v1 token: every point is a decision, and all work counts against one limit. */
  FIRST,
  /** Leaves out the points that seldom matter. */
  SAMPLING,
  /** Leaves out none that could, and chooses the case of each select. */
  EXHAUSTIVE,
  /**
   * Has no points and looks for no races: goroutines take turns, for a slice of time each. That is
   * quick enough to see the end of a run of many millions of operations.
   */
  COARSE
}
