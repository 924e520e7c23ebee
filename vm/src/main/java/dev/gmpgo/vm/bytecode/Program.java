package dev.gmpgo.vm.bytecode;

import org.jspecify.annotations.Nullable;

/**
 * Functions and defined types, found by symbol. Immutable, so any number of images may share it.
 */
public interface Program {
  @Nullable Code function(String symbol);

  @Nullable TypeDef type(String symbol);
}
