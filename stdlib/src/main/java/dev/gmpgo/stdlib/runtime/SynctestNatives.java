package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.value.Faults;

/** The bubbles of package testing/synctest. */
public final class SynctestNatives {
  private SynctestNatives() {}

  public static Bubble startBubble(Context context, Closure body) {
    if (context.g.group != null) {
      throw Faults.panic("synctest.Run called from within a synctest bubble");
    }
    Goroutine root = context.machine.newGoroutine(body);
    Bubble bubble = new Bubble(root);
    bubble.admit(root);
    context.m.spawn(root);
    return bubble;
  }

  @Parks
  public static boolean survey(Context context, Bubble bubble) {
    Goroutine watcher = context.g;
    ParkingLot lot = ParkingLot.of(context.m.runtime());
    context.m.stopTheWorld(() -> bubble.survey(watcher, lot, context.m.syncEvents));
    return true;
  }

  public static void lendToBubbles(Chan chan) {
    chan.inBubble = true;
  }

  public static int step(Context context, Bubble bubble) {
    return bubble.step(context.m).ordinal();
  }

  @Parks
  public static boolean Wait(Context context) {
    if (context.g.group instanceof Bubble bubble) {
      return bubble.awaitOthers(context.m);
    }
    throw Faults.panic("goroutine is not in a bubble");
  }
}
