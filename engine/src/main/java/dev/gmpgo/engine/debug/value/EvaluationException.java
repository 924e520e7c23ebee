package dev.gmpgo.engine.debug.value;

/** An expression has no value, for a reason that the user is to read. */
public final class EvaluationException extends Exception {
  private static final long serialVersionUID = 1;

  public EvaluationException(String reason) {
    super(reason);
  }
}
