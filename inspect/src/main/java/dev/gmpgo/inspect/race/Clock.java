package dev.gmpgo.inspect.race;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable vector clock: a time for each of the {@link Chains}, by number. It is a trie whose
 * versions share the branches that they agree on, so a million chains cost a copy nothing and a
 * join only what differs.
 *
 * <p>A node may have a <em>witness</em>: an epoch that is to be published with a clock that has all
 * of the node's times. Any clock that knows of the epoch then has them too, which settles most
 * comparisons at one look.
 */
final class Clock {
  private static final int BITS = 4;
  private static final int WIDTH = 1 << BITS;
  private static final int[] NO_TIMES = {};
  private static final @Nullable Clock[] NO_BRANCHES = {};

  static final Clock ZERO = new Clock(0, NO_TIMES, NO_BRANCHES, -1, null);

  /** A hint, at a root: the chain that was last given a time, here or in what was joined. */
  final int lastAdvanced;

  /** The low bits of a number that are left to the branches. Zero in a leaf, which has times. */
  private final int shift;

  private final int[] times;

  /** A branch may be shallower than its siblings, and then holds only the lowest numbers. */
  private final @Nullable Clock[] branches;

  private final @Nullable Epoch witness;

  /**
   * The {@link #name} of the node that was last found to have no later time than this one, or null.
   * Without it, a WaitGroup that is ahead of its goroutines in every time would compare them all at
   * each Done. Threads may race to set it, since whatever they store is true.
   */
  private @Nullable Object covered;

  private Clock(
      int shift,
      int[] times,
      @Nullable Clock[] branches,
      int lastAdvanced,
      @Nullable Epoch witness) {
    this.shift = shift;
    this.times = times;
    this.branches = branches;
    this.lastAdvanced = lastAdvanced;
    this.witness = witness;
  }

  private static Clock leaf(int[] times, int lastAdvanced, @Nullable Epoch witness) {
    return new Clock(0, times, NO_BRANCHES, lastAdvanced, witness);
  }

  private static Clock fork(
      int shift, @Nullable Clock[] branches, int lastAdvanced, @Nullable Epoch witness) {
    return new Clock(shift, new int[0], branches, lastAdvanced, witness);
  }

  int get(int chain) {
    Clock node = this;
    int rest = chain;
    while (node.shift > 0) {
      int index = rest >>> node.shift;
      rest &= (1 << node.shift) - 1;
      node = node.branch(index);
    }
    return rest < node.times.length ? node.times[rest] : 0;
  }

  /** {@code witness} is that of the nodes that it makes. */
  Clock with(int chain, int time, @Nullable Epoch witness) {
    if (shift == 0 && chain < WIDTH) {
      int[] changed = Arrays.copyOf(times, Math.max(times.length, chain + 1));
      changed[chain] = time;
      return leaf(changed, chain, witness);
    }
    int needed = (31 - Integer.numberOfLeadingZeros(chain | 1)) / BITS * BITS;
    Clock root = needed > shift ? fork(needed, new Clock[] {this}, chain, null) : this;
    int index = chain >>> root.shift;
    Clock branch = root.branch(index).with(chain & ((1 << root.shift) - 1), time, witness);
    return root.withBranch(index, branch, chain, witness);
  }

  /**
   * The later of each time. Between equals it takes {@code other}, so that clocks converge.
   *
   * @param witness that of the nodes that it makes
   */
  Clock join(Clock other, @Nullable Epoch witness) {
    Clock later = laterAtSight(other, this, other);
    return later != null ? later : merge(other, this, other, witness);
  }

  /** Of two nodes at one place in two clocks, the one that is known to cover the other, if any. */
  private @Nullable Clock laterAtSight(Clock other, Clock root, Clock otherRoot) {
    if (this == other || other == ZERO) {
      return this;
    } else if (this == ZERO || other.covered == name()) {
      return other;
    } else if (covered == other.name()) {
      return this;
    } else if (shift == 0 && other.shift == 0 && times[0] > other.times[0]) {
      return other.isWitnessedBy(root) ? this : null;
    }
    return isWitnessedBy(otherRoot) ? other : other.isWitnessedBy(root) ? this : null;
  }

  private boolean isWitnessedBy(Clock root) {
    return witness != null && witness.isKnownTo(root);
  }

  /** Stands for the node without keeping its history alive. Each has an array of its own. */
  private Object name() {
    return times;
  }

  private Clock merge(Clock other, Clock root, Clock otherRoot, @Nullable Epoch witness) {
    Clock joined =
        shift == 0 && other.shift == 0
            ? mergeTimes(other, witness)
            : mergeBranches(other, root, otherRoot, witness);
    joined.covered = joined == other ? name() : other.name();
    return joined;
  }

  private Clock mergeTimes(Clock other, @Nullable Epoch witness) {
    if (other.isNoEarlierThan(this)) {
      return other;
    } else if (isNoEarlierThan(other)) {
      return this;
    }
    int[] joined = Arrays.copyOf(times, Math.max(times.length, other.times.length));
    for (int i = 0; i < other.times.length; i++) {
      joined[i] = Math.max(joined[i], other.times[i]);
    }
    return leaf(joined, other.lastAdvanced, witness);
  }

  /** For leaves, whose last time is never zero. */
  private boolean isNoEarlierThan(Clock other) {
    if (times.length < other.times.length) {
      return false;
    }
    for (int i = 0; i < other.times.length; i++) {
      if (times[i] < other.times[i]) {
        return false;
      }
    }
    return true;
  }

  private Clock mergeBranches(Clock other, Clock root, Clock otherRoot, @Nullable Epoch witness) {
    int top = Math.max(shift, other.shift);
    @Nullable Clock[] mine = shift == top ? branches : new Clock[] {this};
    @Nullable Clock[] theirs = other.shift == top ? other.branches : new Clock[] {other};
    @Nullable Clock[] joined = new Clock[Math.max(mine.length, theirs.length)];
    boolean isThis = true;
    boolean isOther = true;
    for (int i = 0; i < joined.length; i++) {
      Clock a = at(mine, i);
      Clock b = at(theirs, i);
      Clock later = a.laterAtSight(b, root, otherRoot);
      later = later != null ? later : a.merge(b, root, otherRoot, witness);
      joined[i] = later;
      isThis &= later == a;
      isOther &= later == b;
    }
    return isOther ? other : isThis ? this : fork(top, joined, other.lastAdvanced, witness);
  }

  private Clock branch(int index) {
    return at(branches, index);
  }

  private static Clock at(@Nullable Clock[] branches, int index) {
    Clock branch = index < branches.length ? branches[index] : null;
    return branch == null ? ZERO : branch;
  }

  private Clock withBranch(int index, Clock branch, int advanced, @Nullable Epoch witness) {
    @Nullable Clock[] changed = new Clock[Math.max(branches.length, index + 1)];
    System.arraycopy(branches, 0, changed, 0, branches.length);
    changed[index] = branch;
    return fork(shift, changed, advanced, witness);
  }
}
