package dev.gmpgo.engine.cache;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class CacheTest {
  private static final int LIMIT = 64_000;

  @TempDir Path folder;

  private Cache cache() {
    return new Cache(folder.toFile(), LIMIT);
  }

  private static byte[] bytes(int length, int value) {
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) value);
    return bytes;
  }

  @Test
  void anEntryThatIsCutShortOrChangedIsAMiss() throws IOException {
    cache().write(1, bytes(20, 7));
    assertArrayEquals(bytes(20, 7), cache().read(1));
    Path entry = folder.toFile().listFiles()[0].toPath();
    byte[] whole = Files.readAllBytes(entry);
    for (int at = 0; at < whole.length; at++) {
      Files.write(entry, Arrays.copyOf(whole, at));
      assertNull(cache().read(1));
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      Files.write(entry, changed);
      assertNull(cache().read(1));
    }
  }

  @Test
  void aReaderSeesAWholeEntryWhileOthersWriteIt() {
    cache().write(1, bytes(5_000, 0));
    IntStream.range(0, 400)
        .parallel()
        .forEach(
            i -> {
              cache().write(1, bytes(5_000, i));
              byte[] seen = cache().read(1);
              assertArrayEquals(bytes(5_000, seen[0]), seen);
            });
  }

  @Test
  void aFolderThatCannotBeMadeKeepsNothing() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    Cache cache = Cache.of(Map.of("HOME", file.toString()));
    cache.write(1, bytes(1, 1));
    assertNull(cache.read(1));
  }

  @Test
  void dropsWhatWasUsedLongestAgo() {
    for (int key = 0; key < 6; key++) {
      cache().write(key, bytes(10_000, key));
    }
    for (File entry : folder.toFile().listFiles()) {
      entry.setLastModified(1_000_000);
    }
    cache().read(0);
    for (int key = 6; key < 11; key++) {
      cache().write(key, bytes(10_000, key));
    }
    assertNotNull(cache().read(0));
    assertNull(cache().read(1));
    assertTrue(Arrays.stream(folder.toFile().listFiles()).mapToLong(File::length).sum() <= LIMIT);
  }

  @Test
  void cleaningTakesWhatAKilledRunLeftAndNothingOfOthers() throws IOException {
    cache().write(1, bytes(10, 1));
    Files.write(folder.resolve("1f.entry.3c"), bytes(2, 0));
    Files.write(folder.resolve("notes.txt"), bytes(1, 0));
    assertEquals(Long.BYTES + 10 + 2, cache().clean());
    assertEquals(List.of("notes.txt"), List.of(folder.toFile().list()));
  }
}
