package dev.gmpgo.inspect.explore;

/**
 * A decision that did not go the natural way. It is named twice: by counting, which is brief, and
 * by keys, which still mean something once earlier switches have been removed.
 *
 * @param decision how many decisions came before it
 * @param choice the index of the strand among the candidates, or the number picked
 * @param moment stands for the last goroutine chosen and how far it had come
 * @param chosen the key of the strand
 */
record Switch(Kind kind, int decision, int choice, long moment, long chosen) {
  /** A token has their numbers. */
  enum Kind {
    /** The strand goes next. */
    RUN,
    /** The goroutine is not the natural choice again for as long as another can run. */
    BENCH,
    /** An operation has another outcome than its usual one. */
    PICK
  }
}
