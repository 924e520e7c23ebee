package dev.gmpgo.vm.bytecode;

import java.util.List;

/**
 * The first value of a package-level variable, where the compiler knows all of it. As with the data
 * of a Go binary, no code runs to set it: a machine builds it when the variable is first used, so a
 * table costs nothing until then. It is read by the variable's type.
 */
public sealed interface Datum {
  /** A boolean, an integer, or the float64 bits of a float. */
  record Word(long value) implements Datum {}

  /** A Go string, with one char for each byte. */
  record Text(String bytes) implements Datum {}

  /**
   * A struct, an array or a slice, or a pointer to a new one. The parts that are left out are zero.
   *
   * @param length of an array or a slice
   * @param indexes the field or element that each of the values is for
   */
  record Parts(int length, int[] indexes, List<Datum> values) implements Datum {}

  /** A map, or a pointer to a new one. */
  record Entries(List<Datum> keys, List<Datum> values) implements Datum {}

  /** The pointer, slice or map that another variable holds, and always will. */
  record Alias(Constant.Global variable) implements Datum {}
}
