package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code gmpgo test} on a small module. A transcript is a line of arguments and then what {@code go
 * test -count=1 -vet=off} prints for them, with each time as 0s and no line for the CPU.
 */
final class TestCommandTest {
  private static final Path MODULE = Path.of("src/test/go/tested");

  private record Result(int status, String output) {}

  static List<Path> transcripts() throws IOException {
    try (Stream<Path> files = Files.list(MODULE.resolve("testdata"))) {
      return files.filter(file -> file.toString().endsWith(".txt")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("transcripts")
  void printsWhatGoPrints(Path transcript) throws IOException {
    String[] parts = Files.readString(transcript).split("\n", 2);
    assertEquals(new Result(parts[1].endsWith("FAIL\n") ? 1 : 0, parts[1]), test(parts[0]));
  }

  @Test
  void aPackageThatDoesNotBuildStopsNoOther() {
    String output = failure("-run Nothing ./...");
    assertHolds(output, "broken_test.go:5:36: undefined: missing\n");
    assertHolds(output, "FAIL\texample.com/tested/broken [build failed]\n");
    assertHolds(output, "?   \texample.com/tested/internal/secret\t[no test files]\n");
    assertHolds(output, "ok  \texample.com/tested/tool\t0s [no tests to run]\nFAIL\n");
  }

  @Test
  void aPanicFollowsTheReportsOfItsTests() {
    assertHolds(
        failure("-run Panic ./crash"),
        """
        --- FAIL: TestPanic (0s)
            --- FAIL: TestPanic/inner (0s)
                crash_test.go:11: cleaned
        panic: boom [recovered, repanicked]
        """);
  }

  @Test
  void aTimeOutNamesTheTestAndShowsWhereItWaits() {
    String output = failure("-timeout 3s -run Hang ./crash");
    assertHolds(output, "panic: test timed out after 3s\n\trunning tests:\n\t\tTestHang (");
    assertHolds(output, "crash_test.go:16");
  }

  @Test
  void aTestCannotPassByExiting() {
    assertHolds(failure("-run Exit ./crash"), "panic: unexpected call to os.Exit(0) during test");
  }

  @Test
  void aFlagOfGosThatWeLackIsNamed() {
    Result result = test("-cpuprofile=out ./calc");
    assertEquals(2, result.status);
    assertHolds(result.output, "-cpuprofile is not supported by gmpgo");
  }

  @Test
  void aBubbleThatCannotGoOnPanics() {
    assertHolds(failure("-run Stuck ./crash"), "panic: deadlock: all goroutines in bubble are");
    assertHolds(failure("-run Leak ./crash"), "panic: deadlock: main bubble goroutine has exited");
  }

  @Test
  void aSubtestThatStopsItsParentIsToldSo() {
    assertHolds(
        failure("-run Stopped ./failing"),
        "subtest may have called FailNow on a parent test\nFAIL\n");
  }

  @Test
  void aTestWithTheWrongSignatureIsRefused(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("x_test.go"), "package x\nfunc TestX() {}\n");
    assertHolds(
        failure(file.toString()),
        "x_test.go:2:1: wrong signature for TestX, must be: func TestX(t *testing.T)\n");
  }

  private static void assertHolds(String output, String part) {
    assertTrue(output.contains(part), output);
  }

  private static String failure(String line) {
    Result result = test(line);
    assertEquals(1, result.status, result.output);
    return result.output;
  }

  private static Result test(String line) {
    List<String> args = new ArrayList<>(List.of("test"));
    for (String word : line.split(" ", -1)) {
      args.add(word.startsWith("./") ? MODULE + word.substring(1) : word);
    }
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Map<String, String> environment = Map.of("GOMAXPROCS", "2");
    int status =
        Main.run(
            args, new Console(InputStream.nullInputStream(), output, output, environment, false));
    return new Result(status, output.toString(UTF_8).replaceAll("\\d+\\.\\d+s", "0s"));
  }
}
