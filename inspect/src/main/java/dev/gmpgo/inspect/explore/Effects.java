package dev.gmpgo.inspect.explore;

/** What an explored program may do outside its machine. It may always read files. */
public enum Effects {
  /** A run ends just before it would change anything, and that leaves a {@link Gap}. */
  NONE,
  /** Whatever an ordinary run may, over again for each schedule. */
  REAL
}
