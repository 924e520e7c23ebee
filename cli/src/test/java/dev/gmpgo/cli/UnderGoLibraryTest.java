package dev.gmpgo.cli;

import static dev.gmpgo.cli.ExploreCommandTest.values;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import dev.gmpgo.engine.load.GoInstallation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The REPL, the explorer, the race detector and traces, with Go's own library. */
final class UnderGoLibraryTest {
  private static final String TRANSFER = "../examples/bugs/transfer.go";
  private static final String TESTS = "src/test/go/exploredtests";

  private final Map<String, String> environment = new HashMap<>();

  @TempDir Path folder;

  @BeforeEach
  void needGo() {
    GoInstallation go = InstalledGo.require();
    environment.put("GOROOT", go.root().getPath());
    environment.put("XDG_CACHE_HOME", Path.of("../target/cache").toAbsolutePath().toString());
  }

  @Test
  void theReplHasAnyPackageAtAnyTime() {
    String entries = "text := []byte(`banana`)\nsuffixarray.New(text).Lookup(text[2:5], -1)\n";
    assertEquals(new Result(0, "[2] ([]int)\n", ""), piped(entries, "repl"));
    assertEquals(1, piped(entries, "repl", "--library=builtin").status());
  }

  @Test
  void equalValuesHashAlike() {
    assertEquals(
        new Result(0, "true\nfalse\nruntime error: hash of unhashable type []int\n", ""),
        gmpgo("run", "src/test/go/hashed/main.go"));
  }

  @Test
  void aTokenBringsItsLibrary() {
    Result found = gmpgo("explore", "--library=go", "--json", TRANSFER);
    assertTrue(found.out().contains("\"file\":\"transfer.go\",\"line\":20,"), found.toString());
    String token = values("schedule", found).get(0);
    assertEquals(3, gmpgo("explore", "--replay", token, TRANSFER).status());
    Result refused = gmpgo("explore", "--library=builtin", "--replay", token, TRANSFER);
    assertEquals(1, refused.status());
    assertTrue(refused.err().contains("made with the library of Go 1.26"), refused.err());
  }

  @Test
  void aModulesTestsAreExploredAndTheirOldTokensReplay() {
    Result all = gmpgo("explore", "--json", "--schedules=30", TESTS);
    assertEquals(List.of("test", "race", "leak"), values("kind", all), all.toString());
    assertTrue(values("schedule", all).get(0).startsWith("v2."));
    Result old = gmpgo("explore", "--json", "--replay=v1.ha6JEQGPTsA-AAUBAQDyDQ", TESTS);
    assertEquals(List.of("test"), values("kind", old));
  }

  @Test
  void exploringChangesNothing() throws IOException {
    Path file = folder.resolve("made");
    String program = program("\"os\"", "os.WriteFile(`" + file + "`, nil, 0o600)");
    Result result = gmpgo("explore", "--library=go", program);
    assertEquals(0, result.status(), result.toString());
    assertFalse(Files.exists(file));
  }

  @Test
  void aRaceInsideTheLibraryIsToldAtTheProgramsLine() throws IOException {
    String program =
        program(
            "\"bytes\"; \"fmt\"",
            "b, c := new(bytes.Buffer), make(chan int); go func() { fmt.Fprint(b, 1); close(c) }(); b.WriteByte(2); <-c");
    Result run = gmpgo("run", "--library=go", "--race", program);
    assertEquals(66, run.status());
    assertTrue(run.err().contains("main.go:4"), run.err());
    Result found = gmpgo("explore", "--library=go", "--json", "--schedules=5", program);
    assertEquals(List.of("main.go"), values("file", found));
  }

  @Test
  void aTraceNamesTheProgramsLinesAndIsConsistent() throws IOException {
    String program = program("\"fmt\"; \"time\"", "time.Sleep(time.Millisecond); fmt.Println(1)");
    String trace = folder.resolve("x.jsonl").toString();
    Result run = gmpgo("run", "--library=go", "--seed=1", "--explain", "--trace", trace, program);
    assertTrue(run.err().contains("G1 sleeps for 1ms (main.go:4)."), run.err());
    assertEquals(0, gmpgo("trace", "check", trace).status());
  }

  /** The body is on line 4. */
  private String program(String imports, String body) throws IOException {
    String text = "package main\nimport (" + imports + ")\nfunc main() {\n" + body + "\n}\n";
    return Files.writeString(folder.resolve("main.go"), text).toString();
  }

  private Result gmpgo(String... args) {
    return piped("", args);
  }

  private Result piped(String input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    int status = Main.run(List.of(args), new Console(in, out, err, environment, false));
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
