package dev.gmpgo.cli;

import dev.gmpgo.engine.host.HostSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A private folder for one run's files, made when it is first needed and removed at the end. */
final class Scratch implements AutoCloseable {
  private final Path parent;
  private @Nullable Path folder;

  Scratch(Console console) {
    String chosen = console.environment().getOrDefault("TMPDIR", "");
    String usual =
        HostSystem.THIS == HostSystem.WINDOWS ? System.getProperty("java.io.tmpdir") : "/tmp";
    parent = Path.of(chosen.isEmpty() ? usual : chosen).toAbsolutePath();
  }

  Path folder() throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory(parent, "gmpgo-");
      folder.toFile().deleteOnExit();
    }
    return folder;
  }

  /** What cannot be removed is left to the system, as the run's result does not depend on it. */
  @Override
  public void close() {
    if (folder != null) {
      for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
        file.delete();
      }
      folder.toFile().delete();
    }
  }
}
