package dev.gmpgo.vm.link;

/** When an image translates bytecode to JVM bytecode. */
public enum Tier {
  /** Once a function or a loop is hot. */
  AUTO,
  /** Never. */
  INTERP,
  /** At each function's first call. */
  JVM
}
