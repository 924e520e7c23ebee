package dev.gmpgo.vm.stub;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Loan;
import dev.gmpgo.vm.value.Overlay;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import org.jspecify.annotations.Nullable;

/** What generated code calls around a native, so that each slice that it takes has a Java array. */
public final class Arguments {
  private Arguments() {}

  public static @Nullable Slice toRead(@Nullable Slice slice) {
    return slice != null && slice.array instanceof Overlay && Loan.isNeeded(slice)
        ? Slices.plain(slice)
        : slice;
  }

  public static @Nullable Slice toWrite(@Nullable Slice slice, Context context) {
    return slice != null && slice.array instanceof Overlay ? lend(slice, context) : slice;
  }

  /** Follows a native that was given a slice {@link #toWrite}. */
  public static void written(Context context) {
    Loan loan = context.loan;
    if (loan != null) {
      context.loan = null;
      loan.settle();
    }
  }

  private static Slice lend(Slice slice, Context context) {
    if (!Loan.isNeeded(slice)) {
      return slice;
    }
    Loan loan = new Loan(slice, context.loan);
    context.loan = loan;
    return loan.copy;
  }
}
