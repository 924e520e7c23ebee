package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.TracebackLevel;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** What package runtime/debug sets. */
public final class DebugNatives {
  private DebugNatives() {}

  public static int SetMaxThreads(Context context, long limit) {
    return context.m.runtime().setMaxThreads((int) Math.max(0, Math.min(limit, Integer.MAX_VALUE)));
  }

  public static void SetTraceback(Context context, @Nullable Str level) {
    TracebackLevel.named(Str.text(level)).askOf(context.machine);
  }

  public static long goroutineID(Context context) {
    return context.g.id();
  }

  public static long SetMaxStack(Context context, long bytes) {
    return context.machine.setMaxStack(bytes);
  }
}
