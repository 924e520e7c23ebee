package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Str;

/** The two questions about types that package context asks without importing reflect. */
@Untouched
public final class ContextNatives {
  private ContextNatives() {}

  public static boolean isComparable(Iface value) {
    return value.type.storage().comparable;
  }

  public static Str typeName(Iface value) {
    return Str.of(value.type.toString());
  }
}
