package dev.gmpgo.inspect.trace;

import org.jspecify.annotations.Nullable;

/** The program's own source, as against the library's. */
public interface Sources {
  /** The name that a trace gives the file, relative to the program; null if it is the library's. */
  @Nullable String shortName(String file);

  /** Whether one of the program's files is from a module that the user only depends on. */
  default boolean isDependency(String file) {
    return false;
  }

  /** The whole of one of the program's files; empty if that is not to hand. */
  default String text(String file) {
    return "";
  }

  /** A line of one of the program's files. */
  String line(String file, int line);
}
