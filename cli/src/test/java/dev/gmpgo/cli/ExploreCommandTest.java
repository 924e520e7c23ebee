package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code gmpgo explore}. The first line of each program in src/test/go/explored names its fault.
 */
final class ExploreCommandTest {
  private static final String TRANSFER = "../examples/bugs/transfer.go";
  private static final String TESTS = "src/test/go/exploredtests";

  /** Made once for {@link #TRANSFER}. If it no longer replays, tokens need a new version. */
  private static final String TRANSFER_TOKEN = "v1.9KDqGwCU5j7AmgwABADW_Q";

  @TempDir Path folder;

  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/go/explored"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void findsWhatTheProgramSaysAndReplaysIt(Path program) throws IOException {
    String fault = Files.readAllLines(program).get(0).substring("// finds: ".length());
    Set<String> wanted = fault.equals("nothing") ? Set.of() : Set.of(fault.split(" and ", -1));
    Result found = gmpgo("explore", "--json", "--steps=4000", program.toString());
    List<String> kinds = values("kind", found);
    assertEquals(wanted, Set.copyOf(kinds), found.toString());
    assertEquals(wanted.size(), kinds.size(), "each bug is reported once");
    assertEquals(wanted.isEmpty() ? 0 : 3, found.status());
    for (int i = 0; i < kinds.size(); i++) {
      String token = values("schedule", found).get(i);
      Result again = gmpgo("explore", "--json", "--replay", token, program.toString());
      assertTrue(values("explanation", again).contains(values("explanation", found).get(i)));
    }
  }

  /** The first release made these tokens. They stay as they are, and so must their programs. */
  @ParameterizedTest
  @CsvFileSource(resources = "/tokens/v1.csv")
  void aStoredTokenStillReplays(String program, String kind, String token) {
    Result again = gmpgo("explore", "--json", "--replay", token, "src/test/go/" + program);
    assertTrue(values("kind", again).contains(kind), again.toString());
  }

  @Test
  void aReplayTellsTheCycleAndTheOneSwitch() {
    String expected =
        """
        deadlock: every goroutine is blocked

          goroutine 1 waits for a WaitGroup to reach zero
              at transfer.go:31: wg.Wait()
          goroutine 2 waits to lock
              at transfer.go:20: to.mu.Lock()
              started at transfer.go:29
              goroutine 3 holds the lock, since transfer.go:18: from.mu.Lock()
          goroutine 3 waits to lock
              at transfer.go:20: to.mu.Lock()
              started at transfer.go:30
              goroutine 2 holds the lock, since transfer.go:18: from.mu.Lock()
          the cycle: goroutine 2 -> goroutine 3 -> goroutine 2

          It takes 1 forced switch:
            1. hold goroutine 2 before transfer.go:20: to.mu.Lock()
               run goroutine 3 from transfer.go:18: from.mu.Lock()
        """;
    assertEquals(
        new Result(3, expected, ""), gmpgo("explore", "--replay", TRANSFER_TOKEN, TRANSFER));
  }

  @Test
  void theSeedFixesTheReportOnAnyNumberOfThreads() {
    Result alone = gmpgo("explore", "--jobs=1", TRANSFER);
    assertTrue(alone.out().contains("It takes 1 forced switch:"), alone.out());
    assertEquals(alone, gmpgo("explore", "--jobs=5", TRANSFER));
    assertNotEquals(alone, gmpgo("explore", "--seed=2", TRANSFER));
  }

  @Test
  void aFirstTokenSurvivesAMoveAndNewLineEndsButNotAnEdit() throws IOException {
    String source = Files.readString(Path.of(TRANSFER));
    Path copy = Files.createDirectory(folder.resolve("an odd path")).resolve("copy.go");
    Files.writeString(copy, "\ufeff" + source.replace("\n", "\r\n"));
    assertEquals(3, gmpgo("explore", "--replay", TRANSFER_TOKEN, copy.toString()).status());
    assertTrue(gmpgo("explore", copy.toString()).out().contains(" '" + copy + "'\n"));

    Files.writeString(copy, source.replace("25", "26"));
    Result refused = gmpgo("explore", "--replay", TRANSFER_TOKEN, copy.toString());
    assertEquals(1, refused.status());
    assertTrue(refused.err().contains("made for other source"), refused.err());
  }

  @Test
  void aReplayCanBeTracedAndNarrated() {
    String trace = folder.resolve("run.jsonl").toString();
    Result replay =
        gmpgo("explore", "--replay", TRANSFER_TOKEN, "--trace", trace, "--explain", TRANSFER);
    assertEquals(3, replay.status());
    assertTrue(replay.err().contains("transfer.go:20"), replay.err());
    Result check = gmpgo("trace", "check", trace);
    assertEquals(0, check.status(), check.toString());
  }

  @Test
  void theProgramsOutputStaysOutOfTheJson() {
    String program = "src/test/go/explored/race_append.go";
    Result found = gmpgo("explore", "--json", program);
    Result again =
        gmpgo("explore", "--json", "--replay", values("schedule", found).get(0), program);
    assertEquals("", found.err());
    assertEquals("2 2\n", again.err());
    assertTrue(again.out().startsWith("{\"schedules\":1,\"cutOff\":0,\"findings\":[{"));
  }

  @Test
  void eachTestOfAPackageIsExplored() {
    Result all = gmpgo("explore", "--json", "--schedules=30", TESTS);
    assertEquals(List.of("test", "race", "leak"), values("kind", all));
    assertEquals(List.of("TestLoadThenStore", "TestRacing", "TestLeaking"), values("test", all));
    assertTrue(values("explanation", all).get(0).contains("counter_test.go:33: lost an update"));
    Result again = gmpgo("explore", "--json", "--replay", values("schedule", all).get(2), TESTS);
    assertEquals(List.of("TestLeaking"), values("test", again));
    assertEquals(
        new Result(0, "TestSound: 5 schedules\nnothing in 5 schedules\n", ""),
        gmpgo("explore", "--schedules=5", "--run=Sound", TESTS));
  }

  @Test
  void parallelTestsRaceEvenIfOneEndsBeforeTheOtherResumes() {
    Result all = gmpgo("explore", "--json", "--schedules=20", "src/test/go/paralleltests");
    assertEquals(List.of("race"), values("kind", all));
    assertEquals(List.of("TestShared"), values("test", all));
  }

  @Test
  void aRunThatDoesNotEndIsCountedAsCutOff() {
    String endless = "src/test/go/explored/nothing_waits_for_worker.go";
    assertEquals(
        new Result(0, "nothing in 2 schedules (2 cut off)\n", ""),
        gmpgo("explore", "--schedules=2", "--steps=50", endless));
  }

  @Test
  void aProgramThatWaitsForASignalIsCutOffAndHasNoLeak() throws IOException {
    Path program = folder.resolve("patient.go");
    Files.writeString(
        program,
        """
        package main

        import (
        	"os"
        	"os/signal"
        )

        func main() {
        	c := make(chan os.Signal, 1)
        	signal.Notify(c, os.Interrupt)
        	<-c
        }
        """);
    assertEquals(
        new Result(0, "nothing in 1 schedule (1 cut off)\n", ""),
        gmpgo("explore", "--schedules=1", program.toString()));
  }

  @Test
  void flagsThatMakeNoSenseAreRefused() {
    assertTrue(gmpgo("explore", "--explain", TRANSFER).err().contains("--explain needs --replay"));
    assertEquals(2, gmpgo("explore", "--replay", TRANSFER_TOKEN, "--seed=2", TRANSFER).status());
    assertEquals(2, gmpgo("explore", "--schedules=0", TRANSFER).status());
    assertEquals(2, gmpgo("explore", "--run=(", TESTS).status());
    assertEquals(2, gmpgo("explore", "--run=Absent", TESTS).status());
    assertEquals(1, gmpgo("explore", "--replay=v1.AAAA", TRANSFER).status());
  }

  @Test
  void anOrdinaryDeadlockIsExplainedOnlyOnATerminal() throws IOException {
    Path program = folder.resolve("stuck.go");
    Files.writeString(
        program,
        """
        package main

        import "sync"

        func main() {
        	var mu sync.Mutex
        	mu.Lock()
        	mu.Lock()
        }
        """);
    String explanation =
        """
        gmpgo: who waits for whom

        goroutine 1 waits to lock
            at stuck.go:8: mu.Lock()
            it holds the lock
        the cycle: goroutine 1 -> goroutine 1
        """;
    Result piped = gmpgo("run", program.toString());
    assertFalse(piped.err().contains("who waits"));
    assertEquals(
        new Result(2, "", piped.err() + "\n" + explanation),
        CommandLineTest.run(true, "run", program.toString()));
  }

  /** The strings that the findings and gaps of a JSON report have under a key, still escaped. */
  static List<String> values(String key, Result result) {
    return Pattern.compile("\"" + key + "\":\"((?:[^\"\\\\]++|\\\\.)*+)\"")
        .matcher(result.out().split(",\"timing\":", 2)[0])
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
