package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.runtime.sync.ParkingLot.Queues;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Pointer;

/**
 * The semaphores on which Go's internal/poll queues the users of one file. They only make a G wait:
 * the atomic operations around them give the order. A count is guarded by its owner's queues.
 */
public final class SemaphoreNatives {
  private SemaphoreNatives() {}

  @Parks
  public static boolean runtime_Semacquire(Context context, @Untouched Pointer count) {
    Queues queues = ParkingLot.of(context.m.runtime()).lock(count.owner());
    if (count.getWord() == 0) {
      context.m.current().word = count.slot();
      return queues.park(context.m, WaitReason.SEMACQUIRE, false);
    }
    count.setWord(count.getWord() - 1);
    queues.unlock();
    return false;
  }

  public static void runtime_Semrelease(Context context, @Untouched Pointer count) {
    Queues queues = ParkingLot.of(context.m.runtime()).lock(count.owner());
    G waiter = queues.poll(count.slot());
    if (waiter == null) {
      count.setWord(count.getWord() + 1);
    }
    queues.unlock();
    if (waiter != null) {
      context.m.ready(waiter);
    }
  }
}
