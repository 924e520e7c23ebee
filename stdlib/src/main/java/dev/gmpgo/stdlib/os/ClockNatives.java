package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.synctest.Bubble;
import dev.gmpgo.vm.machine.Context;

/** The clocks of package time, which are virtual under a seed and in a bubble. */
public final class ClockNatives {
  private ClockNatives() {}

  public static long walltime(Context context) {
    return context.g.group instanceof Bubble bubble
        ? bubble.wallNanos()
        : context.machine.runtime().wallNanos();
  }

  public static long nanotime(Context context) {
    return context.g.group instanceof Bubble ? 0 : context.machine.runtime().nanotime();
  }

  public static boolean runtimeIsBubbled(Context context) {
    return context.g.group instanceof Bubble;
  }
}
