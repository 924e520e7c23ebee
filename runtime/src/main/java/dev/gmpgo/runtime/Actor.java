package dev.gmpgo.runtime;

import org.jspecify.annotations.Nullable;

/** An M or sysmon: a state machine that leaves all waiting to its {@link Host}. */
abstract class Actor extends Padded {
  /** From {@link #step}: call again at once. */
  static final long AGAIN = 0;

  /** From {@link #step}: call again after {@link Host#wake}. */
  static final long WHEN_WOKEN = Timer.NEVER;

  /** From {@link #step}: never call again. */
  static final long END = -1;

  final int id;

  /** Whether it is inside a blocking call, which the end of the run does not wait for. */
  volatile boolean inCall;

  /** The real host's thread for it. */
  volatile @Nullable Thread thread;

  /** Set by the real host after the last step. */
  volatile boolean done;

  // The simulated host's record: when its last step ended, and its place in the agenda, if any.
  long busyUntilNanos;
  long dueNanos = WHEN_WOKEN;
  long ticket;

  Actor(int id) {
    this.id = id;
  }

  /**
   * Does some work, and returns one of the constants above or a time to sleep until. A wake cuts a
   * sleep short and a sleep may end for no reason, so the next step checks what it waited for.
   */
  abstract long step();
}
