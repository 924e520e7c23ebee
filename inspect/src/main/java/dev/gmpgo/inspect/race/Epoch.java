package dev.gmpgo.inspect.race;

/**
 * The accesses that a task makes before it next lets another learn of them. Only then is it given
 * its time, on one of the {@link Chains}.
 */
final class Epoch {
  private static final long OPEN = 0;

  /**
   * The chain's number above the time, so that both are seen or neither. A task that has learnt of
   * the epoch sees them through whatever it synchronised on, and to any other they make no odds.
   */
  private long place;

  void close(int chain, int time) {
    place = (long) chain << Integer.SIZE | time;
  }

  boolean isKnownTo(Clock clock) {
    long seen = place;
    return seen != OPEN && (int) seen <= clock.get((int) (seen >>> Integer.SIZE));
  }
}
