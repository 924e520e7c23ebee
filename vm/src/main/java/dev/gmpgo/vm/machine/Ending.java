package dev.gmpgo.vm.machine;

import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param message the report without its tracebacks, such as "panic: boom"; empty after an exit
 * @param goroutine the one that panicked or met the fatal error
 * @param cause what was thrown, if the fault is gmpgo's
 */
public record Ending(
    Kind kind,
    int status,
    String message,
    @Nullable Goroutine goroutine,
    @Nullable Throwable cause) {
  public enum Kind {
    /** Main returned, or something called exit. */
    EXIT,
    PANIC,
    FATAL,
    DEADLOCK,
    /** A fault of gmpgo's own. The machine prints nothing for it. */
    CRASH
  }
}
