package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.GoPackage;

/** Finds the packages that a program imports. */
public interface Importer {
  /**
   * Returns the package, the same object each time: the result of {@link Checker#check} or of
   * {@link Checker#library}. Never asked for {@code unsafe}.
   *
   * @param from the importing package
   * @throws ImportException with the message to report at the import
   */
  GoPackage importPackage(String path, GoPackage from) throws ImportException;

  /**
   * Whether real Go has a name that our version of the package lacks.
   *
   * @param name {@code Name}, or {@code Type.Member} for a method or field
   */
  default boolean isUnsupported(GoPackage pkg, String name) {
    return false;
  }

  /** What the message about such a name ends with. */
  default String remedy() {
    return "";
  }
}
