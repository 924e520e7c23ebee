package dev.gmpgo.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Machine;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edited program is right on the classes that an earlier form of it left. */
final class CachedClassesTest {
  private static final String PROGRAM =
      """
      package main

      import (
        "bufio"
        "io"
        "strings"
      )

      %s

      func main() {
        for range 3 {
          var sink T
          out := bufio.NewWriter(&sink)
          io.Copy(out, strings.NewReader("abc"))
          out.WriteString("d")
          out.Flush()
          print(sink.String())
        }
      }
      """;

  private static final String EMBEDS_FIRST = "type T struct { strings.Builder; n int }";

  @TempDir Path folder;
  @TempDir Path caches;

  private String run(String declarations, Options options) throws IOException, CompileException {
    Path file = Files.writeString(folder.resolve("main.go"), PROGRAM.formatted(declarations));
    Map<String, String> environment = Map.of("XDG_CACHE_HOME", caches.toString());
    Engine engine =
        new Engine(
            new BuildSettings(folder, environment, List.of(), OutputStream.nullOutputStream()));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Machine machine = engine.compile(List.of(file)).start(Config.sealed(out), options, Tier.JVM);
    assertNull(machine.await().cause());
    machine.image().keepClasses();
    return out.toString(UTF_8);
  }

  private File[] entries() {
    return caches.resolve("gmpgo/packages").toFile().listFiles();
  }

  @Test
  void aTypeOfTheProgramMayChange() throws IOException, CompileException {
    assertEquals("abcd".repeat(3), run(EMBEDS_FIRST, new Options()));
    assertEquals(1, entries().length);
    assertEquals(
        "abcd".repeat(3), run("type T struct { f float64; strings.Builder }", new Options()));
    String overrides =
        "\nfunc (t *T) Write(b []byte) (int, error) { t.WriteByte('>'); return t.Builder.Write(b) }";
    assertEquals(">abcd".repeat(3), run(EMBEDS_FIRST + overrides, new Options()));
    assertEquals(1, entries().length);
  }

  @Test
  void aDamagedEntryIsMadeAgain() throws IOException, CompileException {
    run(EMBEDS_FIRST, new Options());
    Path entry = Files.writeString(entries()[0].toPath(), "not what was written");
    long damaged = Files.size(entry);
    assertEquals("abcd".repeat(3), run(EMBEDS_FIRST, new Options()));
    assertNotEquals(damaged, Files.size(entry));
  }

  /** Its code counts polls, so it is not what a plain run would use. */
  @Test
  void aSeededRunKeepsNothing() throws IOException, CompileException {
    assertEquals("abcd".repeat(3), run(EMBEDS_FIRST, new Options().seed(1)));
    assertNull(entries());
  }
}
