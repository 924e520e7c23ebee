package dev.gmpgo.stdlib.sync;

import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.runtime.sync.ParkingLot.Queues;
import dev.gmpgo.stdlib.synctest.BubbleSync;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code sync.WaitGroup}: a count in the high half of its state, and a queue in the parking lot.
 */
public final class WaitGroupNatives {
  private static final int STATE = 0;
  private static final int COUNT_SHIFT = 32;

  /** The queue is not empty. Changed only under the queue's lock. */
  private static final long WAITERS = 1;

  /** What the first Add reads and the first Wait writes, so that the two race unless ordered. */
  private static final long FIRST_USE_SLOT = 1;

  // What awaitTasks leaves in the G for endWait.
  private static final long DID_NOT_WAIT = 0;
  private static final long WAITED = 1;

  private WaitGroupNatives() {}

  @Synchronizes
  public static void addTasks(Context context, @Nullable Struct pointer, long delta) {
    Struct group = Values.nonNil(pointer);
    M m = context.m;
    SyncEvents<G> events = m.syncEvents;
    if (events != null) {
      events.adding(m.current(), group, delta);
      if (delta < 0) {
        events.release(m.current(), group, STATE);
      }
    }
    BubbleSync.beforeAdd(context, group);
    long state;
    long next;
    do {
      state = group.getWordVolatile(STATE);
      next = state + (delta << COUNT_SHIFT);
    } while (next == WAITERS
        ? !tryWakeAll(context, group, state)
        : !group.casWord(STATE, state, next));
    if (events != null && delta > 0 && state == 0) {
      events.read(m.current(), group, FIRST_USE_SLOT);
    }
    if (next < 0) {
      throw Faults.panic("sync: negative WaitGroup counter");
    }
  }

  private static boolean tryWakeAll(Context context, Struct group, long state) {
    M m = context.m;
    Queues queues = ParkingLot.of(m.runtime()).lock(group);
    boolean zeroed = group.casWord(STATE, state, 0);
    if (zeroed) {
      BubbleSync.afterWait(context, group);
    }
    List<G> waiters = zeroed ? queues.drain() : List.of();
    queues.unlock();
    for (G waiter : waiters) {
      m.ready(waiter);
    }
    return zeroed;
  }

  @Parks
  @Synchronizes
  public static boolean awaitTasks(Context context, @Nullable Struct pointer) {
    Struct group = Values.nonNil(pointer);
    M m = context.m;
    G g = m.current();
    for (long state; (state = group.getWordVolatile(STATE)) != 0; ) {
      Queues queues = ParkingLot.of(m.runtime()).lock(group);
      if (group.casWord(STATE, state, state | WAITERS)) {
        if (m.syncEvents != null && (state & WAITERS) == 0) {
          m.syncEvents.write(g, group, FIRST_USE_SLOT);
        }
        g.word = WAITED;
        return queues.park(m, WaitReason.WAITGROUP_WAIT, false);
      }
      queues.unlock();
    }
    BubbleSync.afterWait(context, group);
    g.word = DID_NOT_WAIT;
    return false;
  }

  public static void endWait(Context context, @Untouched Struct group) {
    M m = context.m;
    if (m.current().word == WAITED && group.getWordVolatile(STATE) != 0) {
      throw Faults.panic("sync: WaitGroup is reused before previous Wait has returned");
    }
    if (m.syncEvents != null) {
      m.syncEvents.acquire(m.current(), group, STATE);
    }
  }
}
