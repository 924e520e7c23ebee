package dev.gmpgo.runtime;

/** Why a G's body returned to its M. */
public enum Stop {
  /** The goroutine has ended, or has ended the machine. */
  FINISHED,
  /** An operation said that the G must park. */
  PARKED,
  /** The body obeyed {@link MContext#preempt}. */
  PREEMPTED,
  /** The goroutine called {@code runtime.Gosched}. */
  YIELDED,
  /** The M is to make a blocking call, {@link G#call}, and then resume the body. */
  CALLING,
  /** {@link MContext#pollBudget} is spent. The G keeps its M and its P. */
  PAUSED
}
