package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;

/** The parts of package runtime that ask or steer the scheduler. */
public final class SchedulerNatives {
  private SchedulerNatives() {}

  @Parks
  @Does(Effect.YIELDS)
  public static boolean Gosched(Context context) {
    return context.yieldProcessor();
  }

  @Does(Effect.SEES_GOROUTINES)
  public static int NumGoroutine(Context context) {
    return context.m.runtime().goroutineCount();
  }

  public static int NumCPU(Context context) {
    return context.m.runtime().cpus();
  }

  public static void LockOSThread(Context context) {
    context.m.threadLock.lock();
  }

  public static void UnlockOSThread(Context context) {
    context.m.threadLock.unlock();
  }

  public static int procs(Context context) {
    return context.m.runtime().procs();
  }

  public static int threads(Context context) {
    return context.m.runtime().stats().threads();
  }

  @Parks
  public static boolean setProcs(Context context, long count) {
    return context.m.setProcs((int) Math.min(count, GoRuntime.MAX_PROCS));
  }
}
