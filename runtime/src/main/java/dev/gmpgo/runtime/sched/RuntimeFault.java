package dev.gmpgo.runtime.sched;

/** A Go panic or fatal error, raised in the running G by an operation that holds no lock. */
public final class RuntimeFault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** How the program sees the fault. */
  public enum Kind {
    /** A panic whose value is a {@code runtime.Error} with exactly this text, and no prefix. */
    PLAIN_ERROR,
    /** A panic whose value is this text, as a string. */
    STRING_PANIC,
    /** {@code fatal error: text}, which runs no deferred call. */
    FATAL
  }

  private final Kind kind;
  private final String text;

  public RuntimeFault(Kind kind, String text) {
    super(text, null, false, false);
    this.kind = kind;
    this.text = text;
  }

  public Kind kind() {
    return kind;
  }

  public String text() {
    return text;
  }
}
