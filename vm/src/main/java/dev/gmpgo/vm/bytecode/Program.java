package dev.gmpgo.vm.bytecode;

import org.jspecify.annotations.Nullable;

/**
 * Functions and defined types, found by symbol. Immutable, so any number of images may share it.
 */
public interface Program {
  @Nullable Code function(String symbol);

  default boolean hasFunction(String symbol) {
    return function(symbol) != null;
  }

  @Nullable TypeDef type(String symbol);

  /** The first value of a package-level variable, if no code sets it and it is not zero. */
  default @Nullable Datum datum(String symbol) {
    return null;
  }

  /** Whether its code converts unsafe pointers, for which an image's structs get another field. */
  default boolean convertsUnsafePointers() {
    return false;
  }
}
