package dev.gmpgo.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class DraftsTest {
  @Test
  void aDraftOfVersion1StillOpens() throws IOException {
    String state = Path.of("src/test/resources/state").toAbsolutePath().toString();

    Map<String, ?> draft = new Drafts(Map.of("XDG_STATE_HOME", state)).load("bugs/transfer.go");

    assertEquals("package main // edited", draft.get("text").toString().strip());
    assertEquals("package main", draft.get("base").toString().strip());
  }
}
