package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.event.Annex;
import dev.gmpgo.runtime.lock.SpinLock;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The history of one page of an object's fields or elements, and the clocks of its synchronisation
 * variables. Guarded by its own lock.
 */
final class Shadow extends SpinLock implements Annex {
  static final int PAGE_SLOTS = 1024;

  /** More accesses than this to one location are a {@link Crowd}. */
  private static final int MOST_LISTED = 8;

  private static final int FIRST_SLOTS = 2;
  private static final @Nullable Object[] NO_HISTORIES = {};
  private static final @Nullable Clock[] NO_CLOCKS = {};

  final Shadows keeper;

  /** For each slot nothing, one {@link Access}, an array of them with gaps, or a crowd. */
  private @Nullable Object[] histories = NO_HISTORIES;

  private volatile @Nullable Clock[] clocks = NO_CLOCKS;

  Shadow(Shadows keeper) {
    this.keeper = keeper;
  }

  /**
   * Without the lock, so that readers do not contend: whether the task's access would add nothing
   * to one that it has made in its present epoch. A stale view only makes it answer no.
   */
  boolean isRepeat(int slot, Task task, boolean writes, boolean atomic) {
    @Nullable Object[] all = histories;
    Object history = slot < all.length ? all[slot] : null;
    if (history instanceof Access[] several) {
      for (Access earlier : several) {
        if (isRepeat(earlier, task, writes, atomic)) {
          return true;
        }
      }
      return false;
    } else if (history instanceof Crowd crowd) {
      return isRepeat(crowd.latest(task, writes, atomic), task, writes, atomic);
    }
    return isRepeat((Access) history, task, writes, atomic);
  }

  /** Adds an access to the slots from {@code from} up to {@code to}. Returns one that it races. */
  @Nullable Access record(int from, int to, Access access) {
    lock();
    try {
      if (to > histories.length) {
        histories = Arrays.copyOf(histories, lengthFor(to, histories.length));
      }
      Access rival = null;
      for (int slot = from; slot < to; slot++) {
        Object history = histories[slot];
        Access found = rivalIn(history, access);
        rival = rival == null ? found : rival;
        histories[slot] = extend(history, access);
      }
      return rival;
    } finally {
      unlock();
    }
  }

  /** As {@link #record}, but adds nothing. */
  @Nullable Access rival(int slot, Access access) {
    lock();
    try {
      return slot < histories.length ? rivalIn(histories[slot], access) : null;
    } finally {
      unlock();
    }
  }

  /** Without the lock: a release that the caller has observed was stored before it could be. */
  Clock clock(int slot) {
    @Nullable Clock[] all = clocks;
    Clock clock = slot < all.length ? all[slot] : null;
    return clock == null ? Clock.ZERO : clock;
  }

  /** Returns what the variable held. */
  Clock release(int slot, Clock clock, boolean keepsOld) {
    lock();
    try {
      if (slot >= clocks.length) {
        clocks = Arrays.copyOf(clocks, lengthFor(slot + 1, clocks.length));
      }
      Clock old = clock(slot);
      clocks[slot] = keepsOld ? old.join(clock, null) : clock;
      return old;
    } finally {
      unlock();
    }
  }

  private static int lengthFor(int needed, int present) {
    return Math.min(PAGE_SLOTS, Math.max(needed, Math.max(FIRST_SLOTS, 2 * present)));
  }

  private static boolean isRepeat(
      @Nullable Access earlier, Task task, boolean writes, boolean atomic) {
    return earlier != null && task.knowledge.isIn(earlier.epoch) && earlier.covers(writes, atomic);
  }

  private static @Nullable Access rivalIn(@Nullable Object history, Access access) {
    if (history instanceof Access[] several) {
      for (Access earlier : several) {
        if (races(earlier, access)) {
          return earlier;
        }
      }
      return null;
    } else if (history instanceof Crowd crowd) {
      return crowd.rival(access);
    }
    return races((Access) history, access) ? (Access) history : null;
  }

  private static boolean races(@Nullable Access earlier, Access access) {
    return earlier != null && access.conflictsWith(earlier) && !access.task.follows(earlier);
  }

  private static Object extend(@Nullable Object history, Access access) {
    if (history == null || (access.writes && !access.atomic)) {
      return access;
    } else if (history instanceof Access only) {
      return access.supersedes(only) ? access : new Access[] {only, access};
    } else if (history instanceof Crowd crowd) {
      crowd.add(access);
      return crowd;
    }
    @Nullable Access[] several = (Access[]) history;
    int place = makeWay(several, access);
    if (place == MOST_LISTED) {
      Crowd crowd = new Crowd();
      for (Access earlier : several) {
        crowd.add(requireNonNull(earlier));
      }
      crowd.add(access);
      return crowd;
    } else if (place == several.length) {
      several = Arrays.copyOf(several, 2 * place);
    }
    several[place] = access;
    return several;
  }

  /** Drops what {@code access} supersedes. Returns the first gap, or else the length. */
  private static int makeWay(@Nullable Access[] several, Access access) {
    int gap = several.length;
    for (int i = several.length - 1; i >= 0; i--) {
      Access earlier = several[i];
      if (earlier == null || access.supersedes(earlier)) {
        several[i] = null;
        gap = i;
      }
    }
    return gap;
  }
}
