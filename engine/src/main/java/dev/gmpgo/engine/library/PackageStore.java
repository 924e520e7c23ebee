package dev.gmpgo.engine.library;

import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.vm.bytecode.Archive;
import dev.gmpgo.vm.bytecode.Program;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a {@link Library}'s compiled packages come from. Thread-safe. */
interface PackageStore {
  boolean has(String path);

  /** Of a package that it has. */
  Declarations declarations(String path);

  /** Of a package that it has. */
  Program code(String path);

  /** Sums up the declarations of a package that it has, and of all below it. */
  long exportKey(String path);

  /** Sums up all that its code depends on. */
  long codeKey(String path);

  /** Null unless its code is for a debugger to stop in. */
  default Debugged.@Nullable Authors authors() {
    return null;
  }

  /** Such code, of the packages that have been prepared. */
  default Map<String, Archive> debuggable() {
    return Map.of();
  }

  /** Says that these packages will be imported, so that it can work ahead. */
  default void declare(Collection<String> paths) {}

  /** Says that these packages and all that they import will be run, so that it can work ahead. */
  default void prepare(Collection<String> paths) {}
}
