package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.ENOENT;

import org.jspecify.annotations.Nullable;

/**
 * The last name of a path, in the directory that the rest leads to.
 *
 * @param name empty for the root
 * @param hasSlash whether one follows the name
 */
record Entry(Directory directory, String name, boolean hasSlash) {
  @Nullable Node node() throws Failure {
    return directory.get(name);
  }

  Node existing() throws Failure {
    Node node = node();
    if (node == null) {
      throw ENOENT.failure();
    }
    return node;
  }

  /** Whether it is a name that can be made or removed. */
  boolean isOrdinary() {
    return !name.isEmpty() && !name.equals(".") && !name.equals("..");
  }
}
