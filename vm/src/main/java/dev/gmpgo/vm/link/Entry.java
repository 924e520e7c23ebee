package dev.gmpgo.vm.link;

import dev.gmpgo.runtime.sched.MContext;
import org.jspecify.annotations.Nullable;

/** The interpreter's way into Java code: a native or a translated function. */
public abstract class Entry {
  protected Entry() {}

  /**
   * Calls with the arguments in the slots from {@code at}, and leaves the first result in that
   * slot. The other results are left in the context. None is valid if it has {@code stopped}.
   *
   * @param context the machine's {@code Context}, which lies above this package
   */
  public abstract void invoke(MContext context, long[] words, @Nullable Object[] refs, int at);
}
