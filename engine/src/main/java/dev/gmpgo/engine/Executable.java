package dev.gmpgo.engine;

import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.List;

/**
 * A compiled program, which any number of images and machines may share.
 *
 * @param program its own code and the library's
 * @param initializers the functions to call before {@code main.main}, in order
 * @param parts its packages outside the library, the root last
 */
public record Executable(Program program, List<String> initializers, List<Part> parts) {
  /** A package with the bytecode that was made of it. */
  public record Part(SourcePackage source, Unit unit) {}

  public Executable {
    initializers = List.copyOf(initializers);
    parts = List.copyOf(parts);
  }

  /** The package that the user named. */
  public Part root() {
    return parts.get(parts.size() - 1);
  }
}
