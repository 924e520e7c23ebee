package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/**
 * The natives behind {@code posix.Call}: sends each {@link SystemCall} to the {@link Kernel}. As
 * under Go, the race detector does not see what these touch. The calls that carry a program's data
 * have natives of their own, which it does see.
 */
@Does(Effect.REACHES_OUTSIDE)
public final class SystemCalls {
  private SystemCalls() {}

  public static boolean mayWait(Context context, long number, @Untouched @Nullable Slice values) {
    SystemCall call = SystemCall.numbered(number);
    if (call == null) {
      return false;
    } else if (call == SystemCall.FCNTL) {
      return ControlCalls.waitsForLock(new Arguments(context, values));
    }
    return switch (call.pace) {
      case QUICK -> false;
      case SLOW -> true;
      case AS_SOCKET -> !new Arguments(context, values).descriptor(0).neverWaits();
    };
  }

  public static Object targets(Context context, @Untouched @Nullable Slice values) {
    return new Arguments(context, values).targets();
  }

  @Blocking
  public static long slowCall(Context context, long number, @Untouched @Nullable Slice values) {
    return quickCall(context, number, values);
  }

  public static long quickCall(Context context, long number, @Untouched @Nullable Slice values) {
    SystemCall call = SystemCall.numbered(number);
    try {
      if (call == null) {
        return -Errno.ENOSYS;
      }
      return Kernel.of(context).make(call, new Arguments(context, values));
    } catch (Refusal refusal) {
      return refusal.result;
    }
  }
}
