package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.gmpgo.engine.load.GoInstallation;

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
}
