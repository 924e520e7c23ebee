package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code gmpgo debug}, with its commands from a pipe. */
final class DebugCommandTest {
  private static final String PROMPT = "(gmpgo) ";
  private static final String BOOKING = "../examples/bugs/booking.go";

  @Test
  void theManualsSessionGoesAsItSays() throws IOException {
    List<String> shown =
        Pattern.compile("(?s)```text\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/debugging.md")))
            .results()
            .flatMap(block -> block.group(1).lines())
            .toList();
    String token =
        ExploreCommandTest.values("schedule", gmpgo("explore", "--json", BOOKING)).get(0);
    String[] commands =
        shown.stream()
            .filter(line -> line.startsWith(PROMPT))
            .map(line -> line.substring(PROMPT.length()))
            .toArray(String[]::new);
    Result result = debug(List.of("--replay", token, BOOKING), commands);
    assertEquals(
        shown.stream().filter(line -> !line.startsWith(PROMPT)).toList(),
        result
            .out()
            .lines()
            .filter(line -> !line.matches(" +\\d+:.*"))
            .map(line -> line.replaceFirst("\\S*/booking.go", "./booking.go"))
            .toList());
    assertEquals(0, result.status());
  }

  /** The run must be explore's, and stop at a line that explore names. */
  @ParameterizedTest
  @CsvFileSource(resources = "/tokens/v1.csv")
  void aStoredTokenOpensAtItsFailure(String program, String kind, String token) {
    assertOpens("src/test/go/" + program, kind, token);
  }

  @ParameterizedTest
  @CsvSource({
    "explored/panic_lost_update.go, race",
    "explored/panic_lost_update.go, panic",
    "explored/leak_timeout_sender.go, leak",
    "explored/deadlock_lost_signal.go, deadlock",
    "exploredtests, test"
  })
  void aNewTokenOpensAtItsFailure(String program, String kind) {
    Result found = gmpgo("explore", "--json", "src/test/go/" + program);
    int index = ExploreCommandTest.values("kind", found).indexOf(kind);
    assertOpens(
        "src/test/go/" + program, kind, ExploreCommandTest.values("schedule", found).get(index));
  }

  @Test
  void theCommandThatExplorePrintsHasTheFlagsOfItsTests(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("short_test.go"),
            """
            package short

            import "testing"

            func TestShort(t *testing.T) {
            \tif testing.Short() {
            \t\tt.Error("too short")
            \t}
            }
            """);
    String report = gmpgo("explore", "-short", file.toString()).out();
    Matcher command = Pattern.compile("gmpgo debug (.*) \\S+\n").matcher(report);
    assertTrue(command.find(), report);
    List<String> words = new ArrayList<>(List.of(command.group(1).split(" ", -1)));
    words.add(file.toString());
    Result opened = debug(words);
    assertTrue(opened.out().contains("short_test.go:7\n"), opened.toString());
  }

  @Test
  void aMistakeIsToldAndTheSessionGoesOn() {
    Result result =
        debug(
            List.of(BOOKING),
            "fly",
            "break nowhere",
            "break booking.go:4",
            "break Book if customer == \"Bob\"",
            "continue",
            "print f.Free()",
            "print 1 +",
            "frame 9",
            "watch 3",
            "print customer + \"!\"",
            "clear 1",
            "continue",
            "next");
    assertTrue(
        result.out().endsWith("\"Bob!\"\nThe program has exited with status 0.\n"), result.out());
    assertLinesMatch(
        List.of(
            "Command failed: there is no command fly (see help)",
            "Command failed: the program has no function nowhere.*",
            "Command failed: could not find statement at .*booking.go:4, .*",
            "Command failed: cannot evaluate a call of f.Free: the debugger runs no code of the program's",
            "Command failed: syntax error.*",
            "Command failed: goroutine \\d+ has no frame 9",
            "Command failed: 3 is not a variable, or a part of one",
            "Command failed: the program has exited with status 0"),
        result.err().lines().toList());
    assertEquals(1, result.status());
  }

  @Test
  void aDamagedTokenIsRefused() {
    assertEquals(
        new Result(2, "", "gmpgo debug: the token is damaged: copy the whole of it\n"),
        debug(List.of("--replay", "v1.AAAA", BOOKING)));
  }

  private static void assertOpens(String program, String kind, String token) {
    Result result = debug(List.of("--replay", token, "--at", kind, program), "rewind");
    assertEquals(0, result.status(), result.toString());
    Matcher stop =
        Pattern.compile("(?m)^> goroutine \\d+: \\S+ \\S*/(\\w+\\.go:\\d+)$").matcher(result.out());
    assertTrue(stop.find(), result.out());
    Result told = gmpgo("explore", "--json", "--replay", token, program);
    List<String> kinds = ExploreCommandTest.values("kind", told);
    String explanation = ExploreCommandTest.values("explanation", told).get(kinds.indexOf(kind));
    assertTrue(
        explanation.contains(stop.group(1) + ":"), stop.group(1) + " is not in " + explanation);
  }

  private static Result debug(List<String> words, String... commands) {
    List<String> args = new ArrayList<>(List.of("debug"));
    args.addAll(words);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(String.join("\r\n", commands).getBytes(UTF_8));
    int status = Main.run(args, new Console(in, out, err, Map.of("GOMAXPROCS", "3"), false));
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
