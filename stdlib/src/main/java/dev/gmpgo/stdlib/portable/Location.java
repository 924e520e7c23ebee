package dev.gmpgo.stdlib.portable;

import java.nio.file.Path;
import java.util.Objects;

/**
 * Where a name leads.
 *
 * @param hasSlash whether the name ended with one, which a {@link Path} forgets
 */
public record Location(Path path, boolean hasSlash) {
  /** The last element. */
  String name() {
    return Objects.toString(path.getFileName(), "");
  }
}
