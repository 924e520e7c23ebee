package dev.gmpgo.engine.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class GoInstallationTest {
  @TempDir Path folder;

  /** Its go command answers any question with the variable CHOSEN. */
  private Path install(String version) throws IOException {
    Path root = folder.toRealPath().resolve(version + " here");
    Files.createDirectories(root.resolve("src/runtime"));
    Files.writeString(root.resolve("VERSION"), version + "\r\ntime 2026\r\n");
    Path command = Files.createDirectories(root.resolve("bin")).resolve("go");
    Files.writeString(command, "#!/bin/sh\necho \"$CHOSEN\"\n").toFile().setExecutable(true);
    return root;
  }

  @Test
  void followsALinkOnThePath() throws IOException {
    Path root = install("go1.26.1");
    Files.createSymbolicLink(folder.resolve("go"), root.resolve("bin/go"));
    GoInstallation go = GoInstallation.find(Map.of("PATH", "/none:" + folder), null);
    assertEquals(new GoInstallation(root.toFile(), "go1.26.1"), go);
    assertTrue(go.isWanted());
  }

  @Test
  void goRootComesBeforeThePath() throws IOException {
    Map<String, String> environment =
        Map.of("GOROOT", install("go1.26rc2").toString(), "PATH", install("go1.26.0") + "/bin");
    assertEquals("go1.26rc2", GoInstallation.find(environment, null).version());
  }

  @Test
  void anotherReleaseMayChooseTheWantedOne() throws IOException {
    Map<String, String> environment =
        Map.of("PATH", install("go1.24.0") + "/bin", "CHOSEN", install("go1.26.0").toString());
    assertEquals("go1.26.0", GoInstallation.find(environment, null).version());
  }

  @Test
  void theAdviceNamesBothReleases() throws IOException {
    GoInstallation go = GoInstallation.find(Map.of("PATH", install("go1.260") + "/bin"), null);
    assertFalse(go.isWanted());
    String advice = GoInstallation.advice(go);
    assertTrue(advice.matches("it needs Go 1.26, .* is go1.260; .*GOTOOLCHAIN=go1.26.0.*"), advice);
  }

  @Test
  void aRelativeEntryOfThePathIsNotRun() throws IOException {
    Path bin = Path.of("").toAbsolutePath().relativize(install("go1.26.0").resolve("bin"));
    assertNull(GoInstallation.find(Map.of("PATH", bin.toString()), null));
  }
}
