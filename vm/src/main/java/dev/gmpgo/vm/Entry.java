package dev.gmpgo.vm;

import org.jspecify.annotations.Nullable;

/** The interpreter's way into Java code: a native or a translated function. */
public abstract class Entry {
  protected Entry() {}

  /**
   * Calls with the arguments in the slots from {@code at}, and leaves the first result in that
   * slot. The other results are left in the context. None is valid if it has {@code stopped}.
   */
  public abstract void invoke(Context context, long[] words, @Nullable Object[] refs, int at);
}
