package dev.gmpgo.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run, a call or an evaluation ended. Immutable. */
public final class GoResult {
  /** The ways to end. Later versions may add more. */
  public enum Kind {
    /** The function returned; for a run, {@code main} did or the exit status was 0. */
    RETURNED,
    /** The code called {@code os.Exit}. */
    EXITED,
    PANICKED,
    /** No goroutine could ever run again. */
    DEADLOCKED,
    /** One of Go's fatal errors, such as a stack that passed its limit. */
    FATAL,
    /** The limit on time, goroutines or output was passed. */
    LIMIT_PASSED,
    /** The host closed the session, or interrupted the waiting thread. */
    CANCELLED
  }

  private final Kind kind;
  private final int exitStatus;
  private final String message;
  private final List<@Nullable Object> values;

  GoResult(Kind kind, int exitStatus, String message, List<@Nullable Object> values) {
    this.kind = kind;
    this.exitStatus = exitStatus;
    this.message = message;
    this.values = values;
  }

  static GoResult returned(List<@Nullable Object> values) {
    return new GoResult(Kind.RETURNED, 0, "", values);
  }

  static GoResult failed(Kind kind, String message) {
    return new GoResult(kind, 2, message, List.of());
  }

  public Kind kind() {
    return kind;
  }

  /** What a process would exit with: 0 after a return, the argument of {@code os.Exit}, else 2. */
  public int exitStatus() {
    return exitStatus;
  }

  /** What went wrong, such as {@code panic: boom}; empty after a return. */
  public String message() {
    return message;
  }

  /**
   * The results of the function, a last {@code error} included.
   *
   * @throws IllegalStateException unless the kind is {@link Kind#RETURNED}
   */
  public List<@Nullable Object> values() {
    if (kind != Kind.RETURNED) {
      throw new IllegalStateException("the Go code did not return: " + message);
    }
    return values;
  }

  /**
   * The first result, or null if there is none.
   *
   * @throws IllegalStateException unless the kind is {@link Kind#RETURNED}, or if there are several
   *     results and the last is a {@link GoError}
   */
  public @Nullable Object value() {
    if (values().size() > 1 && values.get(values.size() - 1) instanceof GoError error) {
      throw new IllegalStateException("the Go code returned an error: " + error.message());
    }
    return values.isEmpty() ? null : values.get(0);
  }

  @Override
  public String toString() {
    return kind + " " + (kind == Kind.RETURNED ? values : message);
  }
}
