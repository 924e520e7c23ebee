package dev.gmpgo.vm.link;

import org.jspecify.annotations.Nullable;

/**
 * Keeps bytes from one run to the next, for programs that have the same library and this build of
 * the VM. It may lose them at any time. Thread-safe.
 */
public interface ClassStore {
  /** Whether the symbol stands for a function of that library, in every such program. */
  boolean libraryHasFunction(String symbol);

  /** Likewise for a defined type. */
  boolean libraryHasType(String symbol);

  /** What was last written for this variant of image. */
  byte @Nullable [] read(String variant);

  void write(String variant, byte[] bytes);
}
