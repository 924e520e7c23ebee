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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code gmpgo test} on a small module. A transcript is a line of arguments and then what {@code go
 * test -vet=off} prints for them afresh, with each time as 0s, no time of day and no line for the
 * CPU.
 */
class TestCommandTest {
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
    boolean fails = parts[1].endsWith("FAIL\n") || parts[1].contains("\"Action\":\"fail\"");
    Result result = test(parts[0]);
    assertEquals(parts[1], result.output);
    assertEquals(fails ? 1 : 0, result.status);
  }

  @Test
  void aProfileHasGosBlocksAndCounts(@TempDir Path folder) throws IOException {
    Path profile = folder.resolve("profile");
    assertEquals(0, test("-p 1 -covermode count -coverprofile " + profile + " ./cover/...").status);
    assertEquals(
        Files.readString(MODULE.resolve("testdata/cover.profile")), Files.readString(profile));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -count -1 ./failing     | 1 | invalid value "-1" for flag -test.count: parse error
          -parallel 0 ./calc      | 1 | testing: -parallel can only be given a positive integer
          -benchtime 0x ./calc    | 1 | invalid value "0x" for flag -test.benchtime: invalid count
          ./calc -unknown         | 1 | flag provided but not defined: -unknown
          -count x ./calc         | 2 | invalid value "x" for flag -count: parse error
          -count 08 ./calc        | 2 | invalid value "08" for flag -count: parse error
          -timeout 5 ./calc       | 2 | invalid value "5" for flag -timeout: parse error
          -short=maybe ./calc     | 2 | invalid boolean value "maybe" for -short: parse error
          -shuffle yes ./calc     | 2 | -shuffle argument must be "on", "off", or an int64
          -covermode some ./calc  | 2 | valid modes are "set", "count", or "atomic"
          ./calc -run             | 2 | flag needs an argument: -run
          -p 0 ./calc             | 2 | -p must be a positive integer: 0
          -cpuprofile=out ./calc  | 2 | -cpuprofile is not supported by gmpgo
          -race -covermode set ./calc | 1 | -covermode must be "atomic", not "set", when -race
          -coverprofile /no/such/file ./calc | 1 | cannot write the coverage profile: /no/such/file
          """)
  void aBadFlagIsRefused(String line, int status, String message) {
    Result result = test(line);
    assertHolds(result.output, message);
    assertEquals(status, result.status);
  }

  @Test
  void goFlagsGivesFlagsThatTheLineCanOverride() {
    Map<String, String> environment = Map.of("GOFLAGS", "-short -v -count=3 -trimpath");
    assertHolds(
        gmpgo("test -count 1 -run Settings ./settings", environment).output,
        "true  [] true true\n--- PASS: TestSettings (0s)\nPASS\n");
  }

  @Test
  void aProgramThatIsRunCanStartItselfToo(@TempDir Path folder) {
    assertEquals(
        new Result(0, "child [\"\" \"--\" \"-C\" \"a b\"]\n<nil>\n"),
        gmpgo("run ./testdata/restarted.go", Map.of("TMPDIR", folder.toString())));
    assertEquals(0, folder.toFile().list().length);
  }

  @Test
  void aProgramThatHasBeenEditedDoesNotStartItself(@TempDir Path folder) throws IOException {
    Path program = folder.resolve("edited.go");
    Files.writeString(folder.resolve("text"), "old");
    Files.writeString(
        program,
        """
        package main

        import (_ "embed"; "fmt"; "os"; "os/exec")

        //go:embed text
        var text string

        func main() {
          if len(os.Args) == 1 {
            fmt.Println(text)
            return
          }
          for range 2 {
            output, _ := exec.Command(os.Args[0]).CombinedOutput()
            fmt.Print(string(output))
            os.WriteFile(os.Args[1], []byte("new"), 0o644)
          }
        }
        """);
    assertEquals(
        new Result(
            0, "old\ngmpgo: the program cannot start itself, since its sources have changed\n"),
        gmpgo("run " + program + " " + folder.resolve("text"), Map.of()));
  }

  @Test
  void aRaceIsBlamedOnTheInnermostTestThoughItHasFailedAlready() {
    assertHolds(
        failure("-race -run Racing ./crash"),
        """
        --- FAIL: TestRacing (0s)
            --- FAIL: TestRacing/inner (0s)
                race_test.go:16: failed already
                testing.go:1712: race detected during execution of test
        FAIL
        """);
  }

  @Test
  void aTestThatCountsAllocationsIsSkipped() {
    Result result = test("-v -run Allocations ./settings");
    assertHolds(result.output, "settings_test.go:24: testing.AllocsPerRun cannot count Go's");
    assertHolds(result.output, "    --- SKIP: TestAllocations/inner");
    assertEquals(0, result.status);
  }

  @Test
  void aWordThatNamesNoPackageFailsAloneOrIsWarnedOf() {
    String output = failure("-run None ./calc ./misspelt");
    assertHolds(output, "misspelt [setup failed]\nok  \texample.com/tested/calc\t");
    Result unmatched = test("-run None ./calc ./calc/none...");
    assertHolds(unmatched.output, "none...\" matched no packages\nok  \texample.com/tested/calc");
    assertEquals(0, unmatched.status);
    assertHolds(failure("./calc/none..."), "no packages to test");
  }

  @Test
  void eventsTellOfABuildThatFails() {
    assertEquals(
        """
        {"ImportPath":"P [P.test]","Action":"build-output","Output":"# P [P.test]\\n"}
        {"ImportPath":"P [P.test]","Action":"build-output","Output":"F:5:36: undefined: missing\\n"}
        {"ImportPath":"P [P.test]","Action":"build-fail"}
        {"Action":"start","Package":"P"}
        {"Action":"output","Package":"P","Output":"FAIL\\tP [build failed]\\n"}
        {"Action":"fail","Package":"P","Elapsed":0,"FailedBuild":"P [P.test]"}
        """,
        failure("-json ./broken")
            .replace("example.com/tested/broken", "P")
            .replaceAll("[^\"]*broken_test.go", "F"));
  }

  @Test
  void eventsGiveAPanicAndATimeOutToTheirTests() {
    String crash = "\"Package\":\"example.com/tested/crash\",";
    String end = "{\"Action\":\"fail\"," + crash + "\"Elapsed\":0}\n";
    String panic = failure("-json -run Panic ./crash");
    assertHolds(panic, "\"Test\":\"TestPanic\",\"Output\":\"panic: boom [recovered, repanicked]");
    assertHolds(panic, "{\"Action\":\"fail\"," + crash + "\"Test\":\"TestPanic\",");
    assertTrue(panic.endsWith(end), panic);
    String timeOut = failure("-json -timeout 3s -run Hang ./crash");
    assertHolds(timeOut, "\"Test\":\"TestHang\",\"Output\":\"panic: test timed out after 3s");
    assertTrue(timeOut.endsWith(end), timeOut);
  }

  /** Each waits for the other's file, so neither can pass unless both run at once. */
  @Test
  void packagesRunSideBySideAndAreShownInOrder(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("go.mod"), "module m\ngo 1.26\n");
    String text =
        """
        package p
        import ("os"; "testing"; "time")
        func TestMeet(t *testing.T) {
          os.WriteFile("../%s.here", nil, 0o600)
          for _, err := os.Stat("../%s.here"); err != nil; _, err = os.Stat("../%2$s.here") {
            time.Sleep(time.Millisecond)
          }
        }
        """;
    for (List<String> pair : List.of(List.of("a", "b"), List.of("b", "a"))) {
      Path file = Files.createDirectory(folder.resolve(pair.get(0))).resolve("p_test.go");
      Files.writeString(file, text.formatted(pair.get(0), pair.get(1)));
    }
    String passed = "=== RUN   TestMeet\n--- PASS: TestMeet (0s)\nPASS\nok  \tm/%s\t0s\n";
    assertEquals(
        new Result(0, passed.formatted("a") + passed.formatted("b")),
        test("-v -p 2 -timeout 1m " + folder + "/..."));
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
  void aBubbleThatCannotGoOnPanics() {
    assertHolds(failure("-run Stuck ./crash"), "panic: deadlock: all goroutines in bubble are");
    assertHolds(failure("-run Leak ./crash"), "panic: deadlock: main bubble goroutine has exited");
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

  private String failure(String line) {
    Result result = test(line);
    assertEquals(1, result.status, result.output);
    return result.output;
  }

  private Result test(String line) {
    return gmpgo("test " + line, Map.of("GOMAXPROCS", "2"));
  }

  String library() {
    return "builtin";
  }

  /** What gmpgo needs to find that library. */
  Map<String, String> surroundings() {
    return Map.of();
  }

  private Result gmpgo(String line, Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(surroundings());
    environment.putAll(variables);
    List<String> args = new ArrayList<>();
    for (String word : line.split(" ", -1)) {
      args.add(word.startsWith("./") ? MODULE + word.substring(1) : word);
    }
    args.add(1, "--library=" + library());
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    int status =
        Main.run(
            args, new Console(InputStream.nullInputStream(), output, output, environment, false));
    String timeless =
        output
            .toString(UTF_8)
            .replaceAll("(?m)^(.*\"Output\":\")?cpu: .*\n", "")
            .replaceAll("\\d+\\.\\d+s", "0s")
            .replaceAll("\"Time\":\"\\d{4}-[^\"]*\",", "")
            .replaceAll("\"Elapsed\":[\\d.]+", "\"Elapsed\":0");
    return new Result(status, timeless);
  }
}
