package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.load.BuildSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Pipes sessions through the REPL. In a session, what is typed follows "go> " or "... ", and any
 * other line is output: exactly, or as a regular expression.
 */
@Timeout(120)
final class SessionsTest {
  private record Result(int status, String output) {}

  @TempDir Path folder;

  static Stream<Path> sessions() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/repl"))) {
      return files.filter(file -> file.toString().endsWith(".txt")).sorted().toList().stream();
    }
  }

  @ParameterizedTest
  @MethodSource("sessions")
  void sessionGoesAsWritten(Path file) throws IOException {
    replay(Files.readString(file));
  }

  @Test
  void theGuidesSessionGoesAsWritten() throws IOException {
    String page = Files.readString(Path.of("../docs/repl.md"));
    int start = page.indexOf("go> ");
    replay(page.substring(start, page.indexOf("```", start)));
  }

  @Test
  void theStatusSaysWhetherAnEntryFailed() {
    assertEquals(new Result(0, "42 (int)\n"), pipe("\uFEFFx := 6\r\nx * 7"));
    assertEquals(1, pipe("nothing\n1\n").status);
    assertEquals(1, pipe("panic(1)\n1\n").status);
    assertEquals(1, pipe("for {\n").status);
    assertEquals(new Result(3, ""), pipe("os.Exit(3)\n1\n"));
    assertEquals(new Result(0, ""), pipe(":quit\n1\n"));
  }

  @Test
  void aSavedSessionIsAProgram() throws Exception {
    Path saved = folder.resolve("saved.go");
    String entries = Files.readString(Path.of("src/test/resources/repl/saving.in"));
    pipe(entries + ":save " + saved + "\n:save " + saved);
    assertEquals(
        SavedSession.text(Files.readString(Path.of("src/test/resources/repl/saving.go"))),
        Files.readString(saved));
    new Engine().check(List.of(saved));
    assertTrue(
        pipe(":load " + saved + "\nmain()").output.endsWith("main() runs it\n7\n[1 2]\nold\n"));
  }

  @Test
  void savingSparesOtherFiles() throws IOException {
    Path mine = Files.writeString(folder.resolve("mine.go"), "package mine");
    assertEquals(1, pipe(":save " + mine).status);
    assertEquals("package mine", Files.readString(mine));
  }

  @Test
  void savingSparesASessionThatWasEdited() throws IOException {
    Path saved = folder.resolve("saved.go");
    assertEquals(0, pipe("x := 1\n:save " + saved).status);
    assertEquals(0, pipe("x := 2\n:save " + saved).status);
    String edited = Files.readString(saved).replace("x = 2", "x = 3");
    Files.writeString(saved, edited);
    assertEquals(1, pipe(":save " + saved).status);
    assertEquals(edited, Files.readString(saved));
  }

  @Test
  void aSavedSessionPrintsWhatTheSessionDid() throws IOException {
    Path saved = folder.resolve("saved.go");
    String entries = Files.readString(Path.of("src/test/resources/repl/redefining.in"));
    String printed = "1 1\n2 2\ninit\n3\n6\nfirst\nsecond\n1\ntext\n1\n2\n";
    assertEquals(printed + "saved " + saved + "\n", pipe(entries + ":save " + saved).output);
    assertEquals(printed, pipe(Files.readString(saved)).output);
  }

  @Test
  void savingSaysWhatGoCannot() {
    String late = "type T int\nT(1)\nfunc (T) String() string { return `` }\n:save ";
    String output = pipe(late + folder.resolve("saved.go")).output;
    assertTrue(output.endsWith("T.String exists from the start\n"), output);
  }

  @Test
  void aFailureToSaveIsToldInPlainWords() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertEquals(
        new Result(1, "cannot write " + file + "/x.go: not a directory\n"),
        pipe(":save " + file + "/x.go"));
    assertEquals(new Result(1, "no file can have that name\n"), pipe(":save a\0b"));
    assertEquals("permission denied", WholeFiles.reason(new AccessDeniedException("x.go")));
  }

  private static void replay(String session) {
    StringBuilder typed = new StringBuilder();
    List<String> expected = new ArrayList<>();
    for (String line : session.lines().toList()) {
      if (line.startsWith("go> ") || line.startsWith("... ")) {
        typed.append(line.substring("go> ".length())).append('\n');
      } else {
        expected.add(line);
      }
    }
    assertFalse(expected.isEmpty());
    assertLinesMatch(expected, pipe(typed.toString()).output.lines().toList());
  }

  private static Result pipe(String input) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Prompt prompt =
        new PipedPrompt(new ByteArrayInputStream(input.getBytes(UTF_8)), output, output);
    int status =
        assertDoesNotThrow(
            () -> new Conversation(prompt, Map.of("GOMAXPROCS", "2"), BuildSettings.NONE).run());
    return new Result(status, output.toString(UTF_8));
  }
}
