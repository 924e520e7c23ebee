package dev.gmpgo.engine.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class HostSystemTest {
  private static final Map<String, String> USER =
      Map.of("HOME", "/h", "USERPROFILE", "/p", "LOCALAPPDATA", "/local", "APPDATA", "/roaming");

  @Test
  void eachKeepsThingsWhereItsUsersExpect() {
    assertEquals(new File("/h/.cache"), HostSystem.UNIX.caches(USER));
    assertEquals(new File("/h/Library/Caches"), HostSystem.MAC.caches(USER));
    assertEquals(new File("/local"), HostSystem.WINDOWS.caches(USER));
    assertEquals(new File("/h/Library/Application Support"), HostSystem.MAC.settings(USER));
    assertEquals(new File("/roaming"), HostSystem.WINDOWS.settings(USER));
    assertEquals(new File("/p"), HostSystem.WINDOWS.home(USER));
  }

  @Test
  void aChosenCacheCountsEverywhereIfItIsAbsolute() {
    File chosen = new File("cache").getAbsoluteFile();
    for (HostSystem system : HostSystem.values()) {
      assertEquals(chosen, system.caches(Map.of("XDG_CACHE_HOME", chosen.getPath())));
      assertNull(system.caches(Map.of("XDG_CACHE_HOME", "cache")));
    }
  }

  @Test
  void whatAMacHasInThePlaceForUnixIsStillFound(@TempDir Path home) throws IOException {
    Map<String, String> user = Map.of("HOME", home.toString());
    assertEquals(
        home.resolve("Library/Application Support/kept"), HostSystem.MAC.state(user, "kept"));
    Path old = Files.createDirectories(home.resolve(".local/state/kept"));
    assertEquals(old, HostSystem.MAC.state(user, "kept"));
  }
}
