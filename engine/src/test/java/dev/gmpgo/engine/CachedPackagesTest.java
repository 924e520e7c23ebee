package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.vm.link.Tier;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program is the same whether or not its packages come from the cache. */
final class CachedPackagesTest {
  @TempDir Path module;
  @TempDir Path caches;

  /** Every file has one date, so that only its text can tell of a change. */
  private void write(String name, String text) throws IOException {
    Path file = module.resolve(name);
    Files.createDirectories(file.getParent());
    Files.setLastModifiedTime(Files.writeString(file, text), FileTime.fromMillis(0));
  }

  private String run() throws CompileException {
    Map<String, String> environment = Map.of("XDG_CACHE_HOME", caches.toString());
    BuildSettings settings =
        new BuildSettings(module, environment, List.of(), OutputStream.nullOutputStream());
    return Programs.output(new Engine(settings).compile(List.of(module)), Tier.INTERP);
  }

  private File[] entries() {
    return caches.resolve("gmpgo/packages").toFile().listFiles();
  }

  @BeforeEach
  void writeModule() throws IOException {
    write("go.mod", "module ex.test/m\ngo 1.21\n");
    write("main.go", "package main\nimport \"ex.test/m/mid\"\nfunc main() { print(mid.F()) }");
    write(
        "mid/mid.go",
        "package mid\nimport . \"ex.test/m/low.v2\"\nfunc F() int { return N + G[int]() }");
    write("low.v2/low.go", low(10));
  }

  /** G gives 0 under the loop variables of Go 1.22, and 1 under those before. */
  private static String low(int n) {
    return "package low\nconst N = "
        + n
        + "\nfunc G[T ~int]() T { var p *T; for i := T(0); i < 1; i++ { p = &i }; return *p + T(table[0]) }\nvar table = []int{0}";
  }

  @Test
  void aSecondRunCompilesNothingNew() throws CompileException {
    assertEquals("11", run());
    Set<File> first = Set.of(entries());
    assertEquals("11", run());
    assertEquals(first, Set.of(entries()));
  }

  @Test
  void aChangeBelowReachesTheImporters() throws IOException, CompileException {
    assertEquals("11", run());
    write("low.v2/low.go", low(20));
    assertEquals("21", run());
    write("go.mod", "module ex.test/m\ngo 1.22\n");
    assertEquals("20", run());
  }

  @Test
  void genericCodeKeepsItsLineDirective() throws IOException, CompileException {
    write(
        "low.v2/low.go",
        "package low\nimport \"runtime\"\nconst N = 0\n//line gen.y:40\n\nfunc G[T any]() int {\n_, _, n, _ := runtime.Caller(0); return n }");
    assertEquals("42", run());
  }

  @Test
  void anEmbeddedFileIsReadAgain() throws IOException, CompileException {
    write(
        "mid/mid.go",
        "package mid\nimport _ \"embed\"\n//go:embed a\nvar a string\nfunc F() string { return a }");
    for (String text : List.of("one", "two")) {
      write("mid/a", text);
      assertEquals(text, run());
    }
  }

  @Test
  void errorsKeepTheirPlacesOnceAPackageIsCached() throws IOException, CompileException {
    assertEquals("11", run());
    write("low.v2/low.go", "package low\nconst N = \"\"\nfunc G[T any]() int { return 0 }");
    String message = assertThrows(CompileException.class, this::run).getMessage();
    assertTrue(message.contains("mid.go:3:"), message);
    write("low.v2/low.go", "//go:build none\n\npackage low");
    message = assertThrows(CompileException.class, this::run).getMessage();
    assertTrue(message.contains("mid.go:2:10: "), message);
  }

  @Test
  void aDamagedCacheIsMadeAgain() throws IOException, CompileException {
    assertEquals("11", run());
    for (File entry : entries()) {
      Files.writeString(entry.toPath(), "not what was written");
    }
    assertEquals("11", run());
  }
}
