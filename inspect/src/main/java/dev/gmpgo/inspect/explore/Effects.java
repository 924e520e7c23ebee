package dev.gmpgo.inspect.explore;

/** What an explored program may do outside its machine. It may always read files. */
public enum Effects {
  /**
   * A run has files and sockets of its own. It ends just before it would change anything else, and
   * that leaves a {@link Gap}.
   */
  NONE,
  /** Whatever an ordinary run may, over again for each schedule. */
  REAL
}
