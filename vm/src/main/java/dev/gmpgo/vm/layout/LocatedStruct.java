package dev.gmpgo.vm.layout;

import org.jspecify.annotations.Nullable;

/**
 * A struct that can remember what it lies in, so that package unsafe can go from a part to the
 * whole. Only the layouts of a program that uses unsafe pointers pay for the field.
 */
public abstract class LocatedStruct extends Struct {
  /** Belongs to {@code vm.memory}. It is no part of the value, so no copy has it. */
  public @Nullable Object home;

  protected LocatedStruct() {}
}
