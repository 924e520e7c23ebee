package dev.gmpgo.engine.library;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.GoInstallation;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The Go of this machine, for the tests that need its library. */
public final class InstalledGo {
  private InstalledGo() {}

  /** Skips the calling test if there is none, and says so; under -Dgmpgo.requireGo, fails it. */
  public static GoInstallation require() {
    GoInstallation go = GoInstallation.find(System.getenv(), null);
    if (go == null || !go.isWanted()) {
      StackWalker.StackFrame test =
          StackWalker.getInstance()
              .walk(all -> all.filter(at -> at.getClassName().endsWith("Test")).findFirst())
              .orElseThrow();
      String reason = test + " needs Go's library: " + GoInstallation.advice(go);
      assertFalse(Boolean.getBoolean("gmpgo.requireGo"), reason);
      System.err.println("Skipped: " + reason);
      abort(reason);
    }
    return go;
  }

  /** Settings that see that Go, and a cache that all the tests share. */
  public static BuildSettings settings(Libraries.Choice choice) {
    String cache = Path.of("../target/cache").toAbsolutePath().normalize().toString();
    return new BuildSettings(
        null,
        Map.of("GOROOT", require().root().getPath(), "XDG_CACHE_HOME", cache),
        List.of(Libraries.FLAG + "=" + choice),
        OutputStream.nullOutputStream());
  }
}
