package dev.gmpgo.stdlib.sync;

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
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code sync.Cond}. A waiter takes a ticket while it still holds the program's lock, so a signal
 * that comes before it has parked is not lost. Its {@link G#word} is that ticket.
 */
public final class CondNatives {
  private static final int HOME = 1;
  private static final int ISSUED = 2;

  /** Changed only under the queue's lock. */
  private static final int CALLED = 3;

  private CondNatives() {}

  @Synchronizes
  public static long takeTicket(@Nullable Struct pointer) {
    Struct cond = original(pointer);
    long ticket;
    do {
      ticket = cond.getWordVolatile(ISSUED);
    } while (!cond.casWord(ISSUED, ticket, ticket + 1));
    return ticket;
  }

  @Parks
  public static boolean awaitTurn(Context context, Struct cond, long ticket) {
    M m = context.m;
    Queues queues = ParkingLot.of(m.runtime()).lock(cond);
    if (ticket < cond.getWord(CALLED)) {
      queues.unlock();
      return false;
    }
    m.current().word = ticket;
    return queues.park(m, WaitReason.COND_WAIT, false);
  }

  @Synchronizes
  public static void callNext(Context context, @Nullable Struct pointer) {
    Struct cond = original(pointer);
    if (!anyUncalled(cond)) {
      return;
    }
    Queues queues = ParkingLot.of(context.m.runtime()).lock(cond);
    G waiter = null;
    if (anyUncalled(cond)) {
      long ticket = cond.getWord(CALLED);
      cond.setWord(CALLED, ticket + 1);
      waiter = queues.poll(ticket);
    }
    queues.unlock();
    if (waiter != null) {
      BubbleSync.beforeWake(context, waiter);
      context.m.ready(waiter);
    }
  }

  @Synchronizes
  public static void callAll(Context context, @Nullable Struct pointer) {
    Struct cond = original(pointer);
    if (!anyUncalled(cond)) {
      return;
    }
    Queues queues = ParkingLot.of(context.m.runtime()).lock(cond);
    cond.setWord(CALLED, cond.getWordVolatile(ISSUED));
    List<G> waiters = queues.drain();
    queues.unlock();
    for (G waiter : waiters) {
      BubbleSync.beforeWake(context, waiter);
      context.m.ready(waiter);
    }
  }

  /**
   * Takes back a waiter's ticket, so that no signal is spent on it: those before it move up. Fails
   * if a ticket's holder is not yet among the waiters. Only while the world is stopped.
   */
  static boolean retractTicket(Struct cond, G leaver, List<G> waiters) {
    if (cond.getWord(ISSUED) - cond.getWord(CALLED) != waiters.size()) {
      return false;
    }
    for (G waiter : waiters) {
      if (waiter.word < leaver.word) {
        waiter.word++;
      }
    }
    cond.setWord(CALLED, cond.getWord(CALLED) + 1);
    return true;
  }

  private static boolean anyUncalled(Struct cond) {
    return cond.getWordVolatile(CALLED) != cond.getWordVolatile(ISSUED);
  }

  private static Struct original(@Nullable Struct pointer) {
    Struct cond = Values.nonNil(pointer);
    Object home = cond.getRef(HOME);
    if (home == null) {
      cond.setRef(HOME, cond);
    } else if (home != cond) {
      throw Faults.panic("sync.Cond is copied");
    }
    return cond;
  }
}
