package dev.gmpgo.stdlib.math;

import dev.gmpgo.vm.machine.Context;

/** The source of math/rand's top-level functions. */
public final class RandomNatives {
  private RandomNatives() {}

  public static long Random(Context context) {
    return context.m.random();
  }
}
