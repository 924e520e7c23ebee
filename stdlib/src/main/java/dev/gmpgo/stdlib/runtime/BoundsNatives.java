package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.value.Faults;

/** The panic of a slice expression with unsigned bounds. */
public final class BoundsNatives {
  private BoundsNatives() {}

  @SuppressWarnings("DoNotCallSuggester")
  public static long panicSliceBounds(
      long low, long high, long max, boolean hasMax, int unsigned, int limit, boolean isLength) {
    throw hasMax
        ? Faults.slice(low, high, max, limit, isLength, unsigned)
        : Faults.slice(low, high, limit, isLength, unsigned);
  }
}
