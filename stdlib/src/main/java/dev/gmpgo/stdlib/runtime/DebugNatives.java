package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.machine.Context;

/** The limits that package runtime/debug sets. */
public final class DebugNatives {
  private DebugNatives() {}

  public static int SetMaxThreads(Context context, long limit) {
    return context.m.runtime().setMaxThreads((int) Math.max(0, Math.min(limit, Integer.MAX_VALUE)));
  }

  public static long SetMaxStack(Context context, long bytes) {
    return context.machine.setMaxStack(bytes);
  }
}
