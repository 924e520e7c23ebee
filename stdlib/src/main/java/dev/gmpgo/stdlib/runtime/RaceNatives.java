package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.machine.Context;

/** What package testing asks of the race detector. */
public final class RaceNatives {
  private RaceNatives() {}

  public static int races(Context context) {
    SyncEvents<G> detector = context.m.syncEvents;
    return detector == null ? 0 : detector.races();
  }

  public static void beginAside(Context context) {
    if (context.m.syncEvents != null) {
      context.m.syncEvents.beginAside(context.g);
    }
  }

  public static void endAside(Context context) {
    if (context.m.syncEvents != null) {
      context.m.syncEvents.endAside(context.g);
    }
  }
}
