package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The history of one page of an object's fields or elements, and the clocks of its synchronisation
 * variables. Guarded by its own monitor.
 */
final class Shadow extends WeakReference<Object> {
  static final int PAGE_SLOTS = 1024;

  /** More accesses than this to one location are a {@link Crowd}. */
  private static final int MOST_LISTED = 8;

  private static final int FIRST_SLOTS = 2;
  private static final @Nullable Object[] NO_HISTORIES = {};
  private static final @Nullable Clock[] NO_CLOCKS = {};

  final int hash;
  final long page;

  /** The next in its chain of {@link Shadows}. */
  @Nullable Shadow next;

  /** For each slot nothing, one {@link Access}, an array of them with gaps, or a crowd. */
  private @Nullable Object[] histories = NO_HISTORIES;

  private @Nullable Clock[] clocks = NO_CLOCKS;

  Shadow(Object object, long page, int hash) {
    super(object);
    this.page = page;
    this.hash = hash;
  }

  /**
   * Without the lock, so that readers do not contend: whether the task's access would add nothing
   * to one that it has made at its present time. A stale view only makes it answer no.
   */
  boolean isRepeat(int slot, Task task, boolean writes, boolean atomic) {
    @Nullable Object[] all = histories;
    Object history = all != null && slot < all.length ? all[slot] : null;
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
  synchronized @Nullable Access record(int from, int to, Access access) {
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
  }

  synchronized Clock clock(int slot) {
    Clock clock = slot < clocks.length ? clocks[slot] : null;
    return clock == null ? Clock.ZERO : clock;
  }

  /** Returns what the variable held. */
  synchronized Clock release(int slot, Clock clock, boolean keepsOld) {
    if (slot >= clocks.length) {
      clocks = Arrays.copyOf(clocks, lengthFor(slot + 1, clocks.length));
    }
    Clock old = clocks[slot];
    clocks[slot] = keepsOld && old != null ? old.join(clock) : clock;
    return old == null ? Clock.ZERO : old;
  }

  private static int lengthFor(int needed, int present) {
    return Math.min(PAGE_SLOTS, Math.max(needed, Math.max(FIRST_SLOTS, 2 * present)));
  }

  private static boolean isRepeat(
      @Nullable Access earlier, Task task, boolean writes, boolean atomic) {
    return earlier != null
        && earlier.task == task
        && earlier.time == task.time
        && earlier.covers(writes, atomic);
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
    int place = placeFor(several, access);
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

  private static int placeFor(@Nullable Access[] several, Access access) {
    for (int i = 0; i < several.length; i++) {
      Access earlier = several[i];
      if (earlier == null || access.supersedes(earlier)) {
        return i;
      }
    }
    return several.length;
  }
}
