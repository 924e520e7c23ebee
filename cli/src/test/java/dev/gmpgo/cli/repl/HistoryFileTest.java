package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jline.reader.History;
import org.jline.reader.impl.history.DefaultHistory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class HistoryFileTest {
  @TempDir Path state;

  @Test
  void entriesComeBackAndOnlyTheirUserCanReadThem() throws IOException {
    String entry = "f(`a\nb`, \"\\n$1é\")";
    history().append(entry);
    assertEquals("rw-------", permissions());
    Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString("rw-r--r--"));
    assertEquals(List.of(entry), loaded());
    assertEquals("rw-------", permissions());
  }

  @Test
  void damageCostsOnlyItsLine() throws IOException {
    Files.createDirectory(state.resolve("gmpgo"));
    Files.writeString(file(), "1:one\r\n2:t\u00ffo\n\0\0\nx:y\n3:three\n4:cut\\", ISO_8859_1);
    history().append("five");
    assertEquals(List.of("one", "t\ufffdo", "three", "cut\\", "five"), loaded());
  }

  private HistoryFile history() {
    return new HistoryFile(Map.of("XDG_STATE_HOME", state.toString()));
  }

  private Path file() {
    return state.resolve("gmpgo/history-v1");
  }

  private String permissions() throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file()));
  }

  private List<String> loaded() {
    History history = new DefaultHistory();
    history().loadInto(history);
    List<String> entries = new ArrayList<>();
    history.forEach(entry -> entries.add(entry.line()));
    return entries;
  }
}
