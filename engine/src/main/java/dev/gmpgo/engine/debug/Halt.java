package dev.gmpgo.engine.debug;

import java.util.List;

/**
 * Why a move has ended.
 *
 * @param goroutine the one to show
 * @param summary one line; may be empty
 * @param details whole lines; may be empty
 * @param breakpoints the ids of those that were hit
 * @param status of a program that has exited
 */
public record Halt(
    Reason reason,
    long goroutine,
    String summary,
    String details,
    List<Integer> breakpoints,
    int status) {
  public enum Reason {
    /** At the start of the run. */
    ENTRY,
    STEP,
    PAUSE,
    BREAKPOINT,
    FUNCTION_BREAKPOINT,
    WATCH,
    /** A panic, a fatal error, a race, a deadlock, a leak or a failed test. */
    FAILURE,
    EXITED
  }

  static Halt of(Reason reason, long goroutine, String summary) {
    return new Halt(reason, goroutine, summary, "", List.of(), 0);
  }

  static Halt failure(long goroutine, String summary, String details) {
    return new Halt(Reason.FAILURE, goroutine, summary, details, List.of(), 0);
  }
}
