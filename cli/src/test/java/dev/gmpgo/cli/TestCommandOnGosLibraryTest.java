package dev.gmpgo.cli;

import dev.gmpgo.engine.load.GoInstallation;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;

/** The same, with Go's own package testing. */
final class TestCommandOnGosLibraryTest extends TestCommandTest {
  private GoInstallation go;

  @BeforeEach
  void requireGo() {
    go = InstalledGo.require();
  }

  @Override
  String library() {
    return "go";
  }

  @Override
  Map<String, String> surroundings() {
    return Map.of(
        "GOROOT", Objects.requireNonNull(go).root().getPath(),
        "XDG_CACHE_HOME", Path.of("target/cache").toAbsolutePath().toString());
  }
}
