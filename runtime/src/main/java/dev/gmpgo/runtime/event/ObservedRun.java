package dev.gmpgo.runtime.event;

/** What a listener may ask of its run at any moment, without changing it. */
public interface ObservedRun {
  /**
   * Monotonic nanoseconds. Unlike the program's own reading, it does not move a simulated clock.
   */
  long peekNanotime();
}
