package dev.gmpgo.vm.bytecode;

import org.jspecify.annotations.Nullable;

/**
 * Functions and defined types, found by symbol. Immutable, so any number of images may share it.
 */
public interface Program {
  @Nullable Code function(String symbol);

  @Nullable TypeDef type(String symbol);

  /** Whether its code may take a value for one of another type, which the library's never does. */
  default boolean convertsUnsafePointers() {
    return false;
  }
}
