package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.Context;

/** The clocks of package time, which are virtual under a seed. */
public final class ClockNatives {
  private ClockNatives() {}

  public static long walltime(Context context) {
    return context.machine.runtime().wallNanos();
  }

  public static long nanotime(Context context) {
    return context.machine.runtime().nanotime();
  }
}
