package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.runtime.sync.Coroutine;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Untouched;

/** The coroutines under {@code iter.Pull}. */
@Untouched
public final class IterNatives {
  private IterNatives() {}

  public static Object newCoroutine(Context context, Closure body) {
    return new Coroutine(context.m, context.g.adopt(context.machine.newGoroutine(body)));
  }

  @Parks
  public static boolean transfer(Context context, Object coroutine) {
    return ((Coroutine) coroutine).transfer(context.m);
  }

  public static void finish(Context context, Object coroutine) {
    ((Coroutine) coroutine).finish(context.m);
  }
}
