package dev.gmpgo.runtime.sched;

import java.util.List;

/** The network poller, as the scheduler uses it. {@link Sleeper} decides who polls and when. */
public interface Network {
  /** Whether any G is parked on a descriptor, or has been found and is in no queue yet. */
  boolean hasWaiters();

  /** Says that this many of the Gs that it found are runnable now. */
  void waitersLeft(int count);

  /** Adds the Gs whose descriptors are ready to {@code found}, unless another thread is polling. */
  void poll(List<G> found);

  /** As {@link #poll}, but waits for the first G, an interrupt, or about the time given. */
  void block(long timeoutNanos, List<G> found);

  /** Ends the present {@link #block}, or else the next. */
  void interrupt();

  /** At the end of the run. */
  void close();
}
