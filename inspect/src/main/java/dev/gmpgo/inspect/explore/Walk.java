package dev.gmpgo.inspect.explore;

/** Goes through a tree of schedules depth first, with one run for each leaf. */
interface Walk {
  /** The strategy of the next run. */
  Strategy next();

  /** Takes in how that run went. Returns false if it only repeated an earlier one in effect. */
  boolean learnFrom(Outcome run);

  boolean isOver();

  /**
   * Whether its tree is known to lack some schedules, and so proves nothing: a run was {@link
   * Strategy#overlooked}, or was told the decisions of an earlier one and came to others.
   */
  boolean hasHoles();
}
