package dev.gmpgo.inspect.race;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable vector clock: a time for each task, by number. It is a trie whose versions share the
 * branches that they agree on, so a million goroutines cost a copy nothing and a join only what
 * differs.
 */
final class Clock {
  private static final int BITS = 4;
  private static final int WIDTH = 1 << BITS;
  private static final long[] NO_TIMES = {};
  private static final @Nullable Clock[] NO_BRANCHES = {};

  static final Clock ZERO = new Clock(0, NO_TIMES, NO_BRANCHES);

  /** The low bits of a number that are left to the branches. Zero in a leaf, which has times. */
  private final int shift;

  private final long[] times;

  /** A branch may be shallower than its siblings, and then holds only the lowest numbers. */
  private final @Nullable Clock[] branches;

  /** Stands for a node with branches in {@link #covered}, without keeping its history alive. */
  private final @Nullable Object name;

  /**
   * The name of the node that was last found to have no later time than this one, or null. Without
   * it, a WaitGroup that is ahead of an atomic in every goroutine's time would compare them all at
   * each Done. Threads may race to set it, since whatever they store is true.
   */
  private @Nullable Object covered;

  private Clock(int shift, long[] times, @Nullable Clock[] branches) {
    this.name = shift > 0 ? new Object() : null;
    this.shift = shift;
    this.times = times;
    this.branches = branches;
  }

  long get(int task) {
    Clock node = this;
    int rest = task;
    while (node.shift > 0) {
      int index = rest >>> node.shift;
      rest &= (1 << node.shift) - 1;
      node = node.branch(index);
    }
    return rest < node.times.length ? node.times[rest] : 0;
  }

  Clock with(int task, long time) {
    if (shift == 0 && task < WIDTH) {
      long[] changed = Arrays.copyOf(times, Math.max(times.length, task + 1));
      changed[task] = time;
      return new Clock(0, changed, NO_BRANCHES);
    }
    int needed = (31 - Integer.numberOfLeadingZeros(task | 1)) / BITS * BITS;
    Clock root = needed > shift ? new Clock(needed, NO_TIMES, new Clock[] {this}) : this;
    int index = task >>> root.shift;
    return root.withBranch(index, root.branch(index).with(task & ((1 << root.shift) - 1), time));
  }

  /** The later of each time. Between equals it takes {@code other}, so that clocks converge. */
  Clock join(Clock other) {
    if (this == other || other == ZERO) {
      return this;
    } else if (this == ZERO) {
      return other;
    } else if (shift < other.shift) {
      return other.withBranch(0, join(other.branch(0)));
    } else if (shift > other.shift) {
      return withBranch(0, branch(0).join(other));
    } else if (shift == 0) {
      return joinTimes(other);
    } else if (other.covered == name) {
      return other;
    } else if (covered == other.name) {
      return this;
    }
    Clock joined = joinBranches(other);
    joined.covered = joined == other ? name : other.name;
    return joined;
  }

  private Clock joinTimes(Clock other) {
    if (other.isNoEarlierThan(this)) {
      return other;
    } else if (isNoEarlierThan(other)) {
      return this;
    }
    long[] joined = Arrays.copyOf(times, Math.max(times.length, other.times.length));
    for (int i = 0; i < other.times.length; i++) {
      joined[i] = Math.max(joined[i], other.times[i]);
    }
    return new Clock(0, joined, NO_BRANCHES);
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

  private Clock joinBranches(Clock other) {
    @Nullable Clock[] joined = new Clock[Math.max(branches.length, other.branches.length)];
    boolean isThis = true;
    boolean isOther = true;
    for (int i = 0; i < joined.length; i++) {
      Clock mine = branch(i);
      Clock theirs = other.branch(i);
      joined[i] = mine == theirs ? mine : mine.join(theirs);
      isThis &= joined[i] == mine;
      isOther &= joined[i] == theirs;
    }
    return isOther ? other : isThis ? this : new Clock(shift, NO_TIMES, joined);
  }

  private Clock branch(int index) {
    Clock branch = index < branches.length ? branches[index] : null;
    return branch == null ? ZERO : branch;
  }

  private Clock withBranch(int index, Clock branch) {
    if (branch == branch(index)) {
      return this;
    }
    @Nullable Clock[] changed = Arrays.copyOf(branches, Math.max(branches.length, index + 1));
    changed[index] = branch;
    return new Clock(shift, NO_TIMES, changed);
  }
}
