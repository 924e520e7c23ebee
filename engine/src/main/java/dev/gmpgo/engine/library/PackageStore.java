package dev.gmpgo.engine.library;

import dev.gmpgo.vm.bytecode.Program;
import java.util.Collection;

/** Where a {@link Library}'s compiled packages come from. Thread-safe. */
interface PackageStore {
  boolean has(String path);

  /** Of a package that it has. */
  Declarations declarations(String path);

  /** Of a package that it has. */
  Program code(String path);

  /** Sums up the declarations of a package that it has, and of all below it. */
  long exportKey(String path);

  /** Says that these packages will be imported, so that it can work ahead. */
  default void declare(Collection<String> paths) {}

  /** Says that these packages and all that they import will be run, so that it can work ahead. */
  default void prepare(Collection<String> paths) {}
}
