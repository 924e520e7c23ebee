package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/**
 * The natives of package internal/posix on children. A JVM cannot fork, so none is a system call.
 */
public final class ProcessNatives {
  private ProcessNatives() {}

  @Blocking
  @Does({Effect.REACHES_OUTSIDE, Effect.STARTS_PROCESS})
  public static long Spawn(
      Context context,
      @Nullable Str path,
      @Reads @Nullable Slice argv,
      @Reads @Nullable Slice env,
      @Nullable Str dir,
      @Reads @Nullable Slice files,
      int group,
      boolean newSession) {
    long refusal = Permit.changeProcesses(context, "start a process");
    if (refusal < 0) {
      return refusal;
    } else if (Scratch.hasZero(Str.concat(path, dir)) || anyZero(argv) || anyZero(env)) {
      return -Errno.EINVAL;
    }
    PortableKernel portable = HostKernel.of(context.machine).portable();
    if (portable != null) {
      try {
        Fault.EOPNOTSUPP.when(group >= 0 || newSession);
        return portable.children.start(
            context, Str.orEmpty(path), argv, env, Str.orEmpty(dir), files);
      } catch (Failure failure) {
        return -failure.errno;
      }
    }
    try (Spawn spawn = new Spawn(group, newSession, Signals.of(context).defaultInChildren())) {
      boolean isAbsolute = Str.len(dir) > 0 && Str.index(dir, 0) == '/';
      spawn.enter(isAbsolute ? Linux.AT_FDCWD : WorkingDirectory.of(context).hostFd(), dir);
      int count = Slice.len(files);
      for (int i = 0; i < count; i++) {
        spawn.give(context.m, (Descriptor) Slice.getRef(files, i), i, count);
      }
      spawn.closeFrom(count);
      Str file = Str.orEmpty(path);
      if (Str.len(dir) > 0 && !file.toString().startsWith("/")) {
        file = Str.orEmpty(Str.concat(dir, Str.concat(Str.of("/"), file)));
      }
      Slice words = BinaryScript.argumentsFor(WorkingDirectory.of(context).resolve(file), argv);
      return spawn.start(Children.of(context), path, words, env);
    } catch (Refusal failure) {
      return failure.result;
    }
  }

  @Does(Effect.REACHES_OUTSIDE)
  public static void warnOfUsage(Context context) {
    Warnings.give(context.machine, "the JDK does not tell what time and memory a child has used");
  }

  private static boolean anyZero(@Nullable Slice texts) {
    for (int i = 0; i < Slice.len(texts); i++) {
      if (Scratch.hasZero((Str) Slice.getRef(texts, i))) {
        return true;
      }
    }
    return false;
  }
}
