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
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code sync.RWMutex}, between its readers and the one writer that its inner Mutex lets through.
 *
 * <p>Readers wait in the queue and the writer aside. Whoever wakes a G has already taken the lock
 * for it.
 */
public final class RwMutexNatives {
  private static final int STATE = 0;
  private static final int WRITERS = 1;

  /** The low bits count the readers that hold the lock. */
  private static final long READERS = (1L << 40) - 1;

  /** A writer holds the lock or, while readers are counted, waits for it. */
  private static final long WRITER = 1L << 40;

  /** Changed only under the queue's lock. */
  private static final long READERS_WAIT = 1L << 41;

  // What readers release, only writers acquire: readers do not synchronise with each other.
  private static final long WRITTEN_SLOT = 0;
  private static final long READ_SLOT = 1;

  private RwMutexNatives() {}

  @Synchronizes
  public static boolean tryRead(Context context, @Nullable Struct pointer) {
    Struct rw = Values.nonNil(pointer);
    long state;
    do {
      state = rw.getWordVolatile(STATE);
      if ((state & WRITER) != 0) {
        return false;
      }
    } while (!rw.casWord(STATE, state, state + 1));
    reportLocked(context.m, context.m.current(), rw, true);
    return true;
  }

  @Parks
  public static boolean readOrPark(Context context, Struct rw) {
    Queues queues = ParkingLot.of(context.m.runtime()).lock(rw);
    while (!tryRead(context, rw)) {
      long state = rw.getWordVolatile(STATE);
      if ((state & WRITER) != 0 && rw.casWord(STATE, state, state | READERS_WAIT)) {
        return queues.park(context.m, WaitReason.RWMUTEX_RLOCK, false);
      }
    }
    queues.unlock();
    return false;
  }

  @Synchronizes
  @Does(Effect.UNLOCKS)
  public static void endRead(Context context, @Nullable Struct pointer) {
    Struct rw = Values.nonNil(pointer);
    M m = context.m;
    reportUnlocked(m, rw, true);
    long state;
    do {
      state = rw.getWordVolatile(STATE);
      if ((state & READERS) == 0) {
        throw Faults.fatal("sync: RUnlock of unlocked RWMutex");
      }
    } while (!rw.casWord(STATE, state, state - 1));
    if ((state & ~READERS_WAIT) == WRITER + 1) {
      Queues queues = ParkingLot.of(m.runtime()).lock(rw);
      G writer = queues.pollAside();
      queues.unlock();
      if (writer != null) {
        reportLocked(m, writer, rw, false);
        m.ready(writer);
      }
    }
  }

  @Synchronizes
  public static boolean tryWrite(Context context, Struct rw) {
    boolean taken = rw.casWord(STATE, 0, WRITER);
    if (taken) {
      reportLocked(context.m, context.m.current(), rw, false);
    }
    return taken;
  }

  @Parks
  public static boolean writeOrPark(Context context, Struct rw) {
    Queues queues = ParkingLot.of(context.m.runtime()).lock(rw);
    while (!tryWrite(context, rw)) {
      long state = rw.getWordVolatile(STATE);
      if (state != 0 && rw.casWord(STATE, state, state | WRITER)) {
        return queues.parkAside(context.m, WaitReason.RWMUTEX_LOCK);
      }
    }
    queues.unlock();
    return false;
  }

  @Synchronizes
  @Does(Effect.UNLOCKS)
  public static void endWrite(Context context, @Nullable Struct pointer) {
    Struct rw = Values.nonNil(pointer);
    M m = context.m;
    reportUnlocked(m, rw, false);
    if (rw.casWord(STATE, WRITER, 0)) {
      return;
    }
    Queues queues = ParkingLot.of(m.runtime()).lock(rw);
    if (rw.getWordVolatile(STATE) != (WRITER | READERS_WAIT)) {
      queues.unlock();
      throw Faults.fatal("sync: Unlock of unlocked RWMutex");
    }
    List<G> readers = queues.drain();
    rw.setWordVolatile(STATE, readers.size());
    queues.unlock();
    for (G reader : readers) {
      reportLocked(m, reader, rw, true);
      m.ready(reader);
    }
  }

  /** Undoes the Lock of the writer that waited aside. Only while the world is stopped. */
  static void retractWriter(GoRuntime runtime, Struct rw) {
    Queues queues = ParkingLot.of(runtime).lock(rw);
    List<G> readers = queues.drain();
    rw.setWordVolatile(STATE, (rw.getWordVolatile(STATE) & READERS) + readers.size());
    queues.unlock();
    readers.forEach(runtime::readyWhileStopped);
    MutexNatives.passOn(runtime, (Struct) Objects.requireNonNull(rw.getRef(WRITERS)));
  }

  private static void reportLocked(M m, G holder, Struct rw, boolean shared) {
    SyncEvents<G> events = m.syncEvents;
    if (events != null) {
      events.acquire(holder, rw, WRITTEN_SLOT);
      if (!shared) {
        events.acquire(holder, rw, READ_SLOT);
      }
      events.locked(holder, rw, shared);
    }
  }

  private static void reportUnlocked(M m, Struct rw, boolean shared) {
    SyncEvents<G> events = m.syncEvents;
    if (events != null) {
      events.release(m.current(), rw, shared ? READ_SLOT : WRITTEN_SLOT);
      events.unlocked(m.current(), rw, shared);
    }
  }
}
