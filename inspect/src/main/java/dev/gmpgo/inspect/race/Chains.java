package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The components of a machine's clocks. A chain is a series of {@link Epoch}s, of any tasks, in
 * which whoever knows of one knows of all before it, so one time stands for them all and nothing is
 * lost. Goroutines that take turns at a lock, or follow one another, so share a chain, and a clock
 * is about as wide as the program is concurrent, however many goroutines it has had. The idea is
 * Agarwal and Garg's, in "Efficient dependency tracking for relevant events in concurrent systems".
 */
final class Chains {
  /** How many old chains are tried before another is begun. */
  private static final int TRIES = 4;

  /** The time of each chain's last epoch, by its number. Grown under the lock. */
  private volatile @Nullable AtomicInteger[] ends = new AtomicInteger[TRIES];

  private volatile int count;

  /** Goes round them all, so the one at hand was taken longest ago. Races on it do no harm. */
  private int hand;

  /**
   * Adds an epoch to a chain whose end {@code known} has, and returns its number. The epoch's time
   * is one more than that end.
   *
   * @param likely the chains to try first; negative for none
   */
  int extend(Clock known, int likely, int nextLikely) {
    if (likely >= 0 && tryToExtend(likely, known)) {
      return likely;
    } else if (nextLikely >= 0 && tryToExtend(nextLikely, known)) {
      return nextLikely;
    }
    int chains = count;
    for (int tries = Math.min(TRIES, chains); tries > 0; tries--) {
      int chain = hand % chains;
      hand = chain + 1;
      if (tryToExtend(chain, known)) {
        return chain;
      }
    }
    return begin();
  }

  private boolean tryToExtend(int chain, Clock known) {
    AtomicInteger end = requireNonNull(ends[chain]);
    int time = known.get(chain);
    return end.get() == time && time < Integer.MAX_VALUE && end.compareAndSet(time, time + 1);
  }

  private synchronized int begin() {
    int chain = count;
    if (chain == ends.length) {
      ends = Arrays.copyOf(ends, 2 * chain);
    }
    ends[chain] = new AtomicInteger(1);
    count = chain + 1;
    return chain;
  }
}
