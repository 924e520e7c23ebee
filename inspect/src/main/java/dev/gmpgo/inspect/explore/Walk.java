package dev.gmpgo.inspect.explore;

/** Goes through a tree of schedules depth first, with one run for each leaf. */
interface Walk {
  /** The strategy of the next run. */
  Strategy next();

  /** Takes in how that run went. Returns false if it only repeated an earlier one in effect. */
  boolean learnFrom(Outcome run);

  boolean isOver();
}
