package dev.gmpgo.stdlib.sync;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.layout.Struct;
import java.util.List;
import java.util.Map;

/** Gets a goroutine out of a wait in package sync, for a person at a prompt. */
public final class Withdrawal {
  private Withdrawal() {}

  /**
   * Makes the G runnable, with the value as if it had never come. It must not go on from there, but
   * for one in {@code Cond.Wait}, which should take its lock again. Returns false if it is in no
   * such wait. The world must be stopped.
   *
   * <p>A bit that says that somebody waits may stay set: each type allows for an empty queue.
   */
  public static boolean withdraw(GoRuntime runtime, G g) {
    ParkingLot lot = ParkingLot.of(runtime);
    Map<G, Object> awaited = lot.waiters();
    if (!(awaited.get(g) instanceof Struct value)) {
      return false;
    }
    WaitReason reason = g.waitReason();
    if (reason == WaitReason.COND_WAIT) {
      List<G> waiters = awaited.keySet().stream().filter(w -> awaited.get(w) == value).toList();
      if (!CondNatives.retractTicket(value, g, waiters)) {
        return false;
      }
    }
    ParkingLot.Queues queues = lot.lock(value);
    queues.remove(g);
    queues.unlock();
    if (reason == WaitReason.RWMUTEX_LOCK) {
      RwMutexNatives.retractWriter(runtime, value);
    }
    runtime.readyWhileStopped(g);
    return true;
  }
}
