package dev.gmpgo.runtime.event;

/** Why a G's body returned to its M. */
public enum Stop {
  /** The goroutine has ended, or has ended the machine. */
  FINISHED,
  /** An operation said that the G must park. */
  PARKED,
  /** The body obeyed {@code MContext.preempt}. */
  PREEMPTED,
  /** The goroutine called {@code runtime.Gosched}. */
  YIELDED,
  /** The M is to make a blocking call, {@code G.call}, and then resume the body. */
  CALLING,
  /** {@code MContext.pollBudget} is spent. The G keeps its M and its P. */
  PAUSED
}
