package dev.gmpgo.runtime.lock;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Finds the handles through which fields are read and written atomically. */
public final class Handles {
  private Handles() {}

  /** The handle of a field of the class that made {@code lookup}. */
  public static VarHandle field(MethodHandles.Lookup lookup, String name, Class<?> type) {
    try {
      return lookup.findVarHandle(lookup.lookupClass(), name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
