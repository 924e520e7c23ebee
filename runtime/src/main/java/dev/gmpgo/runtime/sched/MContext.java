package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.lock.Padded;

/**
 * What a running body polls. Each M has one; the VM extends it with the rest of its per-thread
 * state, so that a poll is a single load.
 */
public class MContext extends Padded {
  public final M m;

  /**
   * Asks the body to return {@link Stop#PREEMPTED}. Only the runtime writes it. It stays set until
   * it is obeyed or the next time slice begins, so the body may put off obeying.
   */
  public volatile boolean preempt;

  /** {@link #preempt} as -1 or 0, for code that must read it without a barrier to the optimiser. */
  public int preemptSign;

  /** For the body to count its polls in. The runtime zeroes it when a time slice begins. */
  public int slicePolls;

  /**
   * Polls left before the body must return {@link Stop#PAUSED}. A simulated host sets it before
   * each run and charges time for what was used; the real host leaves it at its maximum.
   */
  public long pollBudget = Long.MAX_VALUE;

  public MContext(M m) {
    this.m = m;
  }

  final void setPreempt(boolean asked) {
    preemptSign = asked ? -1 : 0;
    preempt = asked;
  }
}
