package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.lock.Padded;
import dev.gmpgo.runtime.lock.SpinLock;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A 4-ary heap of deadlines: one P's, or all of them in the G-M model. An entry is an {@link Alarm}
 * or a sleeping {@link G}, which needs no timer because nothing can cut its sleep short.
 */
final class TimerHeap extends Padded {
  private static final int ARITY = 4;
  private static final int FIRST_LENGTH = 16;

  /** The earliest deadline, for readers without the lock. */
  volatile long earliestNanos = Alarm.NEVER;

  private final SpinLock ownLock = new SpinLock();

  /** If not null, the scheduler's lock guards this heap instead of its own. */
  private final @Nullable Sched sharedLock;

  // Parallel arrays, so that sifting compares deadlines without visiting the entries.
  private long[] deadlines = new long[FIRST_LENGTH];
  private @Nullable Object[] entries = new Object[FIRST_LENGTH];
  private int size;

  TimerHeap(@Nullable Sched sharedLock) {
    this.sharedLock = sharedLock;
  }

  int size() {
    return size;
  }

  /** Returns whether the entry is now the earliest, so that somebody must be told. */
  boolean add(Object entry, long deadlineNanos) {
    lock();
    if (size == entries.length) {
      deadlines = Arrays.copyOf(deadlines, size * 2);
      entries = Arrays.copyOf(entries, size * 2);
    }
    if (entry instanceof Alarm alarm) {
      alarm.heap = this;
    }
    siftUp(size++, entry, deadlineNanos);
    boolean earliest = deadlineNanos < earliestNanos;
    if (earliest) {
      earliestNanos = deadlineNanos;
    }
    unlock();
    return earliest;
  }

  /** Removes {@code alarm}, unless an M has just popped it. */
  void remove(Alarm alarm) {
    lock();
    if (alarm.heap == this) {
      removeAt(alarm.heapIndex);
    }
    unlock();
  }

  /** Fires what is due on {@code m}, which need not own the heap. Returns whether anything was. */
  boolean runDue(M m) {
    if (earliestNanos == Alarm.NEVER) {
      return false;
    }
    long now = m.host.now();
    if (earliestNanos > now) {
      return false;
    }
    long limit = m.runtime().sched.warmUp.fireUpTo(m, now);
    boolean ran = false;
    while (earliestNanos <= limit) {
      lock();
      Object entry = earliestNanos <= limit ? removeAt(0) : null;
      unlock();
      if (entry instanceof Alarm alarm) {
        alarm.expire(m, now);
      } else if (entry != null) {
        m.ready((G) entry);
      }
      ran |= entry != null;
    }
    return ran;
  }

  /** While the world is stopped. */
  void moveAllTo(TimerHeap heir) {
    while (size > 0) {
      long deadline = deadlines[0];
      heir.add(removeAt(0), deadline);
    }
  }

  private Object removeAt(int index) {
    Object removed = entry(index);
    if (removed instanceof Alarm alarm) {
      alarm.heap = null;
    }
    Object last = entry(--size);
    long lastDeadline = deadlines[size];
    entries[size] = null;
    if (index < size) {
      if (index > 0 && lastDeadline < deadlines[(index - 1) / ARITY]) {
        siftUp(index, last, lastDeadline);
      } else {
        siftDown(index, last, lastDeadline);
      }
    }
    if (index == 0) {
      earliestNanos = size == 0 ? Alarm.NEVER : deadlines[0];
    }
    return removed;
  }

  private void siftUp(int from, Object entry, long deadline) {
    int hole = from;
    while (hole > 0) {
      int parent = (hole - 1) / ARITY;
      if (deadlines[parent] <= deadline) {
        break;
      }
      place(hole, entry(parent), deadlines[parent]);
      hole = parent;
    }
    place(hole, entry, deadline);
  }

  private void siftDown(int from, Object entry, long deadline) {
    int hole = from;
    for (int first = hole * ARITY + 1; first < size; first = hole * ARITY + 1) {
      int least = first;
      for (int child = first + 1; child < Math.min(first + ARITY, size); child++) {
        if (deadlines[child] < deadlines[least]) {
          least = child;
        }
      }
      if (deadlines[least] >= deadline) {
        break;
      }
      place(hole, entry(least), deadlines[least]);
      hole = least;
    }
    place(hole, entry, deadline);
  }

  private void place(int index, Object entry, long deadline) {
    entries[index] = entry;
    deadlines[index] = deadline;
    if (entry instanceof Alarm alarm) {
      alarm.heapIndex = index;
    }
  }

  private Object entry(int index) {
    return Objects.requireNonNull(entries[index]);
  }

  private void lock() {
    if (sharedLock == null) {
      ownLock.lock();
    } else {
      sharedLock.lock();
    }
  }

  private void unlock() {
    if (sharedLock == null) {
      ownLock.unlock();
    } else {
      sharedLock.unlock();
    }
  }
}
