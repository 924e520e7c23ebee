package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The calls of package internal/posix on other processes. */
@Does(Effect.REACHES_OUTSIDE)
public final class ProcessNatives {
  private static final int WNOHANG = 1;
  private static final int RUSAGE_LONGS = 18;
  private static final long MICROS_PER_SECOND = 1_000_000;

  /** Real time that a simulated wait leaves the child, lest the virtual clock run away from it. */
  private static final long BREATH_NANOS = 10_000_000;

  private ProcessNatives() {}

  @Blocking
  @Does(Effect.STARTS_PROCESS)
  public static long Spawn(
      Context context,
      @Nullable Str path,
      @Reads @Nullable Slice argv,
      @Reads @Nullable Slice env,
      @Nullable Str dir,
      @Reads @Nullable Slice files,
      int group,
      boolean newSession) {
    long result = Permit.changeProcesses(context, "start a process");
    if (result < 0) {
      return result;
    }
    if (!WorkingDirectory.hasNoZero(Str.concat(path, dir)) || anyZero(argv) || anyZero(env)) {
      return -Errno.EINVAL;
    }
    try (Spawn spawn = new Spawn(group, newSession)) {
      int count = Slice.len(files);
      for (int i = 0; i < count && result == 0; i++) {
        result = spawn.give((Descriptor) Slice.getRef(files, i), i, count);
      }
      if (result == 0) {
        spawn.closeFrom(count);
        byte[] start = WorkingDirectory.of(context).resolve(Str.len(dir) > 0 ? dir : Str.of("."));
        result = spawn.start(start, WorkingDirectory.terminated(path), argv, env);
      }
    }
    if (result > 0) {
      children(context).add((int) result);
    }
    return result;
  }

  /** Only for the machine's own children: the JVM and other machines may have theirs. */
  @Blocking
  public static long Wait(Context context, int pid) {
    int[] status = new int[1];
    long[] usage = new long[RUSAGE_LONGS];
    int options = context.machine.runtime().isSimulated() ? WNOHANG : 0;
    long result =
        children(context).contains(pid)
            ? Libc.call(() -> Libc.wait4(pid, status, options, usage))
            : -Errno.ECHILD;
    if (result == 0) {
      LockSupport.parkNanos(BREATH_NANOS);
      context.m.retryCall();
    } else {
      children(context).remove(pid);
    }
    context.setWord(1, usage[0] * MICROS_PER_SECOND + usage[1]);
    context.setWord(2, usage[2] * MICROS_PER_SECOND + usage[3]);
    return result < 0 ? result : status[0];
  }

  @Blocking
  public static long Kill(Context context, int pid, int signal) {
    long refusal = Permit.changeProcesses(context, "signal a process");
    return refusal < 0 ? refusal : Libc.orErrno(Libc.kill(pid, signal));
  }

  private static boolean anyZero(@Nullable Slice texts) {
    for (int i = 0; i < Slice.len(texts); i++) {
      if (!WorkingDirectory.hasNoZero((Str) Slice.getRef(texts, i))) {
        return true;
      }
    }
    return false;
  }

  private static Set<Integer> children(Context context) {
    return context.machine.service(Children.class, machine -> new Children()).pids;
  }

  /** The children that a machine has started and not yet waited for. */
  private static final class Children {
    final Set<Integer> pids = ConcurrentHashMap.newKeySet();
  }
}
