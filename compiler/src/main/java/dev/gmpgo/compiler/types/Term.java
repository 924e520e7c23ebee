package dev.gmpgo.compiler.types;

/** {@code T}, or {@code ~T}: every type whose underlying type is {@code T}. */
public record Term(boolean tilde, Type type) {
  /** Whether the type is in this term's set. */
  public boolean admits(Type candidate) {
    return Identity.identical(type, tilde ? candidate.underlying() : candidate);
  }

  /** Whether every type in the other term's set is in this one's. */
  public boolean covers(Term other) {
    return (tilde || !other.tilde) && admits(other.type);
  }
}
