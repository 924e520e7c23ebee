package dev.gmpgo.engine.debug;

/** The debugger cannot do what it was asked, for a reason that the user is to read. */
public final class DebugException extends Exception {
  private static final long serialVersionUID = 1;

  public DebugException(String reason) {
    super(reason);
  }
}
