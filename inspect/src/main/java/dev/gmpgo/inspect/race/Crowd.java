package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.memory.Covered;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The accesses of many goroutines to a location since its last plain write. Each access costs
 * constant time on average, however many they are. Guarded by its {@link Shadow}.
 */
final class Crowd {
  /** Those of whole accesses, and then one for each kind that a view has made to a part. */
  private volatile Group[] groups = {
    new Group(/* writes= */ false, /* atomic= */ false, Covered.WHOLE),
    new Group(/* writes= */ true, /* atomic= */ true, Covered.WHOLE),
    new Group(/* writes= */ false, /* atomic= */ true, Covered.WHOLE)
  };

  void add(Access access) {
    Group group = find(access.writes, access.atomic, access.bytes);
    if (group == null) {
      group = new Group(access.writes, access.atomic, access.bytes);
      Group[] more = Arrays.copyOf(groups, groups.length + 1);
      more[more.length - 1] = group;
      groups = more;
    }
    group.add(access);
  }

  /** The task's latest whole access of this kind. May be asked without the lock. */
  @Nullable Access latest(Task task, boolean writes, boolean atomic) {
    Group group = find(writes, atomic, Covered.WHOLE);
    return group == null ? null : group.latest(task);
  }

  /** An earlier access that {@code access} races with. */
  @Nullable Access rival(Access access) {
    for (Group group : groups) {
      if (access.conflictsWith(group.writes, group.atomic, group.bytes)) {
        Access found = group.concurrentWith(access);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private @Nullable Group find(boolean writes, boolean atomic, int bytes) {
    for (Group group : groups) {
      if (group.writes == writes && group.atomic == atomic && group.bytes == bytes) {
        return group;
      }
    }
    return null;
  }

  /** Accesses of one kind: the latest of each task, in a hash table that is at most half full. */
  private static final class Group {
    private static final @Nullable Access[] EMPTY = {null};

    final boolean writes;
    final boolean atomic;
    final int bytes;

    private volatile @Nullable Access[] table = EMPTY;
    private int count;

    /**
     * An access that is known to follow them all, and one of them that was found not to precede
     * another.
     */
    private @Nullable Access successor;

    private @Nullable Access lastRival;

    Group(boolean writes, boolean atomic, int bytes) {
      this.writes = writes;
      this.atomic = atomic;
      this.bytes = bytes;
    }

    @Nullable Access latest(Task task) {
      @Nullable Access[] all = table;
      Access found = all[place(all, task)];
      return found != null && found.task == task ? found : null;
    }

    void add(Access access) {
      successor = null;
      if (2 * (count + 1) > table.length) {
        rebuild(access);
      }
      int place = place(table, access.task);
      count += table[place] == null ? 1 : 0;
      table[place] = access;
    }

    @Nullable Access concurrentWith(Access access) {
      if (successor != null && access.task.follows(successor)) {
        return null;
      } else if (lastRival != null && !access.task.follows(lastRival)) {
        return lastRival;
      }
      for (Access earlier : table) {
        if (earlier != null && !access.task.follows(earlier)) {
          lastRival = earlier;
          return earlier;
        }
      }
      successor = access;
      return null;
    }

    /** Keeps only what {@code newest} does not supersede, with room for as much again. */
    private void rebuild(Access newest) {
      count = 0;
      for (Access earlier : table) {
        count += earlier != null && !newest.supersedes(earlier) ? 1 : 0;
      }
      @Nullable Access[] rebuilt = new Access[4 * Integer.highestOneBit(count + count / 2 + 1)];
      for (Access earlier : table) {
        if (earlier != null && !newest.supersedes(earlier)) {
          rebuilt[place(rebuilt, earlier.task)] = earlier;
        }
      }
      table = rebuilt;
    }

    /** Where the task's access is, or else would go. */
    private static int place(@Nullable Access[] all, Task task) {
      int mask = all.length - 1;
      int place = (int) ((task.number * 0x9e3779b97f4a7c15L) >>> Integer.SIZE) & mask;
      for (Access held = all[place]; held != null && held.task != task; held = all[place]) {
        place = (place + 1) & mask;
      }
      return place;
    }
  }
}
