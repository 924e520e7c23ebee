package dev.gmpgo.engine.debug.history;

/**
 * What a few objects, or a part of one, held at some moment. It never changes, so snapshots share
 * it for as long as the objects do not. Different pages may be used on different threads at once.
 */
sealed interface Page permits FieldsPage, ElementsPage, Contents {
  /** This page if its objects still hold the same, and otherwise one of what they hold now. */
  Page refreshed();

  /**
   * Tells the census of each reference that is not in {@code former}, which was refreshed to this.
   */
  void showChanges(Page former, Census census);

  /** Writes it back into its objects. */
  void restore();

  /** About how much memory it takes, with the objects that it keeps alive. */
  long bytes();
}
