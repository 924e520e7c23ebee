package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.event.Annex;
import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.vm.memory.Covered;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The history of one page of an object's fields or elements, and the clocks of its synchronisation
 * variables. Guarded by its own lock. Slots count from the start of the page, and a channel's own
 * variable is slot -1.
 */
final class Shadow extends SpinLock implements Annex {
  static final int PAGE_SLOTS = 1024;

  /** More accesses than this to one location are a {@link Crowd}. */
  private static final int MOST_LISTED = 16;

  private static final int FIRST_SLOTS = 2;
  private static final @Nullable Access[] NO_WRITES = {};
  private static final @Nullable Object[] NO_OTHERS = {};
  private static final @Nullable Clock[] NO_CLOCKS = {};

  final Shadows keeper;

  /** For each slot, the last plain write of all its bytes. */
  private @Nullable Access[] writes = NO_WRITES;

  /** The accesses since: none, one {@link Access}, an array of them with gaps, or a crowd. */
  private @Nullable Object[] others = NO_OTHERS;

  /** By slot, plus one. */
  private volatile @Nullable Clock[] clocks = NO_CLOCKS;

  Shadow(Shadows keeper) {
    this.keeper = keeper;
  }

  /**
   * Without the lock, so that readers do not contend: whether the task's access would add nothing
   * to one that it has made in its present epoch. A stale view only makes it answer no.
   */
  boolean isRepeat(int slot, Task task, boolean isWrite, boolean atomic) {
    if (!task.hasAccessed()) {
      return false;
    } else if (isRepeat(at(writes, slot), task, isWrite, atomic)) {
      return true;
    }
    Object history = isWrite && !atomic ? null : at(others, slot);
    if (history instanceof Access[] several) {
      for (Access earlier : several) {
        if (isRepeat(earlier, task, isWrite, atomic)) {
          return true;
        }
      }
      return false;
    } else if (history instanceof Crowd crowd) {
      return isRepeat(crowd.latest(task, isWrite, atomic), task, isWrite, atomic);
    }
    return isRepeat((Access) history, task, isWrite, atomic);
  }

  /** Adds an access to the slots from {@code from} up to {@code to}. Returns one that it races. */
  @Nullable Access record(int from, int to, Access access) {
    lock();
    try {
      Access rival = null;
      for (int slot = from; slot < to; slot++) {
        rival = rival != null ? rival : rival(slot, access);
        add(slot, access, to);
      }
      return rival;
    } finally {
      unlock();
    }
  }

  /**
   * An atomic operation that reads and writes. As in Go's detector, it races with what its task did
   * not follow beforehand. Returns one such access.
   */
  @Nullable Access update(int slot, Access access) {
    lock();
    try {
      Access rival = rival(slot, access);
      // Once it follows the updates before it, it stands for them, and they do not pile up.
      access.task.learn(clock(slot));
      add(slot, access, slot + 1);
      setClock(slot, access.task.publish());
      return rival;
    } finally {
      unlock();
    }
  }

  /** Without the lock: a release that the caller has observed was stored before it could be. */
  Clock clock(int slot) {
    Clock clock = at(clocks, slot + 1);
    return clock == null ? Clock.ZERO : clock;
  }

  void release(int slot, Clock clock) {
    lock();
    try {
      setClock(slot, clock(slot).join(clock, null));
    } finally {
      unlock();
    }
  }

  /** Under the lock, or under another that guards all of the object's variables. */
  void setClock(int slot, Clock clock) {
    if (slot + 1 >= clocks.length) {
      clocks = Arrays.copyOf(clocks, 1 + lengthFor(slot + 1, clocks.length));
    }
    clocks[slot + 1] = clock;
  }

  private static <T> @Nullable T at(@Nullable T[] all, int index) {
    return index < all.length ? all[index] : null;
  }

  private static int lengthFor(int needed, int present) {
    return Math.min(PAGE_SLOTS, Math.max(needed, Math.max(FIRST_SLOTS, 2 * present)));
  }

  private static boolean isRepeat(
      @Nullable Access earlier, Task task, boolean isWrite, boolean atomic) {
    return earlier != null
        && task.isIn(earlier.epoch)
        && earlier.covers(isWrite, atomic, Covered.WHOLE);
  }

  private @Nullable Access rival(int slot, Access access) {
    Access write = at(writes, slot);
    Object history = at(others, slot);
    if (races(write, access)) {
      return write;
    } else if (history instanceof Access[] several) {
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

  /** If it has to make room, that is for all the slots up to {@code end}. */
  private void add(int slot, Access access, int end) {
    if (access.covers(/* otherWrites= */ true, /* otherAtomic= */ false, Covered.WHOLE)) {
      if (slot >= writes.length) {
        writes = Arrays.copyOf(writes, lengthFor(end, writes.length));
      }
      writes[slot] = access;
      if (slot < others.length) {
        others[slot] = null;
      }
    } else {
      if (slot >= others.length) {
        others = Arrays.copyOf(others, lengthFor(end, others.length));
      }
      others[slot] = extend(others[slot], access);
    }
  }

  private static Object extend(@Nullable Object history, Access access) {
    if (history == null) {
      return access;
    } else if (history instanceof Access only) {
      return access.supersedes(only) ? access : new Access[] {only, access, null, null};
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
      several = Arrays.copyOf(several, MOST_LISTED);
    }
    several[place] = access;
    return several;
  }

  /** Drops what {@code access} supersedes. Returns the first gap, or else the length. */
  private static int makeWay(@Nullable Access[] several, Access access) {
    int gap = several.length;
    for (int i = several.length - 1; i >= 0; i--) {
      Access earlier = several[i];
      if (earlier == null) {
        gap = i;
      } else if (access.supersedes(earlier)) {
        several[i] = null;
        gap = i;
      }
    }
    return gap;
  }
}
