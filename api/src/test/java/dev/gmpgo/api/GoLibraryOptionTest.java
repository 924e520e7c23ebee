package dev.gmpgo.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.gmpgo.engine.load.GoInstallation;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Go's own library is read only if the host asks, and opens nothing else. */
@Timeout(600)
final class GoLibraryOptionTest {
  private static final String SOURCE =
      """
      package p

      import ("index/suffixarray"; "os")

      func Find() int { return suffixarray.New([]byte("banana")).Lookup([]byte("nan"), 1)[0] }
      func Denied(name string) bool { _, err := os.ReadFile(name); return os.IsPermission(err) }
      """;

  @TempDir Path folder;

  @Test
  void anInstalledGoIsNotUsedUnasked() {
    String message =
        assertThrows(GoCompileException.class, () -> GoProgram.compile("p.go", SOURCE))
            .getMessage();
    assertTrue(message.endsWith("library has it: see GoOptions.withGoLibrary"), message);
    assertThrows(
        IllegalArgumentException.class, () -> GoOptions.defaults().withGoLibrary(folder, folder));
  }

  @Test
  void theHostCanAskForIt() throws Exception {
    GoInstallation go = GoInstallation.find(System.getenv(), null);
    if (go == null || !go.isWanted()) {
      assertFalse(Boolean.getBoolean("gmpgo.requireGo"), "Go 1.26 is not installed");
      System.err.println("Skipped: GoLibraryOptionTest.theHostCanAskForIt needs Go 1.26");
      abort();
    }
    GoOptions options =
        GoOptions.defaults().withGoLibrary(go.root().toPath(), Path.of("../target/cache"));
    Path secret = Files.writeString(folder.resolve("secret"), "x");
    try (GoSession session = GoProgram.compile("p.go", SOURCE, options).open(options);
        GoRepl repl = GoRepl.open(options)) {
      assertEquals(2L, session.call("Find").value());
      assertEquals(true, session.call("Denied", secret.toString()).value());
      assertEquals(1L, repl.eval("len(suffixarray.New([]byte(`a`)).Bytes())").value());
    }
  }
}
