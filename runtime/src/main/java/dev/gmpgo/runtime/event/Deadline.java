package dev.gmpgo.runtime.event;

/** A timer, as a listener sees it. */
public interface Deadline {
  /** When it is next due, or {@code Long.MAX_VALUE}. Only while no other thread runs a G. */
  long deadlineNanos();
}
