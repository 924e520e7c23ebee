package dev.gmpgo.stdlib.sync;

import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.runtime.sync.ParkingLot.Queues;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * {@code sync.Mutex}: four bits of state, and a queue in the parking lot.
 *
 * <p>An unlock frees the mutex and wakes the oldest waiter, which competes with newcomers. If that
 * waiter loses after a long wait, the mutex starves: it then stays locked while each owner passes
 * it to the next waiter. A waiter's {@link G#word} is when it began to wait, or {@link #OWNS}.
 */
public final class MutexNatives {
  private static final int STATE = 0;

  private static final long LOCKED = 1;

  /** The queue is not empty. Changed only under the queue's lock. */
  private static final long WAITERS = 2;

  /** Some G is about to take the mutex or to queue for it, so an unlock need wake nobody. */
  private static final long CONTENDER = 4;

  private static final long STARVING = 8;

  private static final long OWNS = 0;
  private static final long STARVATION_NANOS = 1_000_000;
  private static final int SPINS = 4;
  private static final int PAUSES_PER_SPIN = 30;

  private MutexNatives() {}

  @Synchronizes
  public static boolean tryLock(Context context, @Nullable Struct pointer) {
    Struct mutex = Values.nonNil(pointer);
    long state = mutex.getWordVolatile(STATE);
    if ((state & LOCKED) != 0 || !mutex.casWord(STATE, state, state | LOCKED)) {
      return false;
    }
    reportLocked(context.m, mutex);
    return true;
  }

  /** As {@link #tryLock}, for a caller that will wait if it fails. */
  @Synchronizes
  @Does(Effect.LOCKS)
  public static boolean beginLock(Context context, @Nullable Struct pointer) {
    return tryLock(context, pointer);
  }

  /** Takes the mutex, or queues for it. {@link #holdsLock} then tells whether to try again. */
  @Parks
  public static boolean lockOrPark(Context context, Struct mutex, boolean woken) {
    M m = context.m;
    boolean contending = woken;
    int spins = 0;
    while (true) {
      long state = mutex.getWordVolatile(STATE);
      long settled = contending ? state & ~CONTENDER : state;
      if ((state & LOCKED) == 0) {
        if (mutex.casWord(STATE, state, settled | LOCKED)) {
          m.current().word = OWNS;
          return false;
        }
      } else if (spins < SPINS && (state & STARVING) == 0 && m.maySpin()) {
        spins++;
        contending |= state == (LOCKED | WAITERS) && mutex.casWord(STATE, state, state | CONTENDER);
        for (int i = 0; i < PAUSES_PER_SPIN; i++) {
          Thread.onSpinWait();
        }
      } else if (tryPark(m, mutex, state, settled | WAITERS, woken)) {
        return true;
      }
    }
  }

  private static boolean tryPark(M m, Struct mutex, long state, long parkedState, boolean woken) {
    long now = m.runtime().nanotime();
    long since = woken ? m.current().word : now;
    long starving = now - since > STARVATION_NANOS ? STARVING : 0;
    Queues queues = ParkingLot.of(m.runtime()).lock(mutex);
    if (!mutex.casWord(STATE, state, parkedState | starving)) {
      queues.unlock();
      return false;
    }
    m.current().word = since;
    return queues.park(m, WaitReason.MUTEX_LOCK, woken);
  }

  public static boolean holdsLock(Context context, @Untouched Struct mutex) {
    boolean owns = context.m.current().word == OWNS;
    if (owns) {
      reportLocked(context.m, mutex);
    }
    return owns;
  }

  /** Unlocks, unless a waiter may need waking. */
  @Synchronizes
  @Does(Effect.UNLOCKS)
  public static boolean unlockQuietly(Context context, @Nullable Struct pointer) {
    Struct mutex = Values.nonNil(pointer);
    SyncEvents<G> events = context.m.syncEvents;
    if (events != null) {
      events.release(context.m.current(), mutex, STATE);
      events.unlocked(context.m.current(), mutex, false);
    }
    long state = mutex.getWordVolatile(STATE);
    return (state == LOCKED || (state & ~WAITERS) == (LOCKED | CONTENDER))
        && mutex.casWord(STATE, state, state & ~LOCKED);
  }

  /** Returns whether the G must make way, having passed a starving mutex on. */
  @Parks
  public static boolean unlockAndWake(Context context, Struct mutex) {
    M m = context.m;
    Queues queues = ParkingLot.of(m.runtime()).lock(mutex);
    G waiter = queues.poll();
    long state;
    do {
      state = mutex.getWordVolatile(STATE);
      if ((state & LOCKED) == 0) {
        queues.unlock();
        throw Faults.fatal("sync: unlock of unlocked mutex");
      }
    } while (!mutex.casWord(STATE, state, afterUnlock(m, state, waiter, queues.isEmpty())));
    queues.unlock();
    if (waiter == null) {
      return false;
    }
    boolean passed = (state & STARVING) != 0;
    if (passed) {
      waiter.word = OWNS;
      m.makeWay();
    }
    m.ready(waiter);
    return passed;
  }

  /** Unlocks, or passes the mutex to its oldest waiter. Only while the world is stopped. */
  static void passOn(GoRuntime runtime, Struct mutex) {
    Queues queues = ParkingLot.of(runtime).lock(mutex);
    G waiter = queues.poll();
    long gone = (waiter == null ? LOCKED : 0) | (queues.isEmpty() ? WAITERS | STARVING : 0);
    mutex.setWordVolatile(STATE, mutex.getWordVolatile(STATE) & ~gone);
    queues.unlock();
    if (waiter != null) {
      waiter.word = OWNS;
      runtime.readyWhileStopped(waiter);
    }
  }

  private static long afterUnlock(M m, long state, @Nullable G waiter, boolean wasLast) {
    long next = wasLast ? state & ~(WAITERS | STARVING) : state;
    if (waiter == null) {
      return next & ~LOCKED;
    }
    if ((state & STARVING) == 0) {
      return (next & ~LOCKED) | CONTENDER;
    }
    return m.runtime().nanotime() - waiter.word < STARVATION_NANOS ? next & ~STARVING : next;
  }

  private static void reportLocked(M m, Struct mutex) {
    SyncEvents<G> events = m.syncEvents;
    if (events != null) {
      events.acquire(m.current(), mutex, STATE);
      events.locked(m.current(), mutex, false);
    }
  }
}
