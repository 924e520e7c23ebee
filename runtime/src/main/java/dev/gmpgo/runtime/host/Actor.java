package dev.gmpgo.runtime.host;

import dev.gmpgo.runtime.lock.Padded;
import org.jspecify.annotations.Nullable;

/** An M or sysmon: a state machine that leaves all waiting to its {@link Host}. */
public abstract class Actor extends Padded {
  /** From {@link #step}: call again at once. */
  public static final long AGAIN = 0;

  /** From {@link #step}: call again after {@link Host#wake}. */
  public static final long WHEN_WOKEN = Long.MAX_VALUE;

  /** From {@link #step}: never call again. */
  public static final long END = -1;

  public final int id;

  /** Whether it is inside a blocking call, which the end of the run does not wait for. */
  protected volatile boolean inCall;

  /** The real host's thread for it. */
  volatile @Nullable Thread thread;

  /** Set by the real host after the last step. */
  volatile boolean done;

  // The simulated host's record: when its last step ended, and its place in the agenda, if any.
  long busyUntilNanos;
  long dueNanos = WHEN_WOKEN;
  long ticket;

  protected Actor(int id) {
    this.id = id;
  }

  /**
   * Does some work, and returns one of the constants above or a time to sleep until. A wake cuts a
   * sleep short and a sleep may end for no reason, so the next step checks what it waited for.
   */
  protected abstract long step();

  /** Lets an actor that waits for more than a wake do its own sleeping. Returns whether it did. */
  protected boolean sleepOwnWay(long timeoutNanos) {
    return false;
  }

  /** Asks for the step in progress to end soon. Any thread. */
  protected void hurry() {}

  /** Its thread, once it has started on a real host. For a profiler. */
  public final @Nullable Thread thread() {
    return thread;
  }
}
