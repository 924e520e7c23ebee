package dev.gmpgo.engine.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The files that the build puts beside these classes. */
final class Resources {
  static final String FOLDER = "dev/gmpgo/engine/library/";

  private Resources() {}

  static byte[] required(String name) {
    byte[] bytes = find(name);
    if (bytes == null) {
      throw new IllegalStateException("the build did not make the library's " + name);
    }
    return bytes;
  }

  /** Asks the module, since a class loader would first search the whole JDK. */
  static byte @Nullable [] find(String name) {
    try (InputStream in = Resources.class.getModule().getResourceAsStream(FOLDER + name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
