package dev.gmpgo.stdlib.synctest;

import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.value.Faults;
import java.util.concurrent.atomic.AtomicLong;

/** The bubbles of package internal/synctest. */
public final class SynctestNatives {
  private static final class Ids {
    final AtomicLong last = new AtomicLong();
  }

  private SynctestNatives() {}

  public static Bubble startBubble(Context context, Closure body) {
    if (context.g.group != null) {
      throw Faults.panic("synctest.Run called from within a synctest bubble");
    }
    Goroutine root = context.machine.newGoroutine(body);
    long id = context.machine.service(Ids.class, unused -> new Ids()).last.incrementAndGet();
    Bubble bubble = new Bubble(id, context.g, root, ParkingLot.of(context.m.runtime()));
    bubble.admit(root);
    context.m.spawn(root);
    return bubble;
  }

  @Parks
  public static boolean survey(Context context, Bubble bubble) {
    context.m.stopTheWorld(() -> bubble.survey(context.m.syncEvents));
    return true;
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
