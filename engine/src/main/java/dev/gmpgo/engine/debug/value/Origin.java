package dev.gmpgo.engine.debug.value;

import dev.gmpgo.vm.bytecode.DebugTable;

/** Where a value was read, which is what a watch on it has to look at. */
public sealed interface Origin {
  /** It was computed. */
  record Computed() implements Origin {}

  /** It is an untyped constant, or nil, and takes the type of the other operand. */
  record Untyped() implements Origin {}

  /** A field, an element, or as slot 0 a cell or any entry of a map. */
  record OnHeap(Object owner, int slot) implements Origin {}

  /**
   * Locals of one call.
   *
   * @param home that of the variable, or of the part of it that was read
   */
  record InFrame(long call, DebugTable.Variable variable, DebugTable.Home home) implements Origin {}
}
