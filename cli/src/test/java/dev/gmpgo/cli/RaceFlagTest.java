package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.race.RaceReporter;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** {@code run --race} and {@code test -race}, on real threads. */
final class RaceFlagTest {
  private static final Path PAIRS = Path.of("src/test/go/racing/races.go");
  private static final Path VIEWS = Path.of("src/test/go/racing/views/views.go");

  @TestFactory
  Stream<DynamicTest> aPairRacesUnlessItsNameSaysOk() throws IOException, CompileException {
    return testsOfPairs(PAIRS);
  }

  @TestFactory
  Stream<DynamicTest> aViewRacesWithJustTheBytesThatItCovers()
      throws IOException, CompileException {
    return testsOfPairs(VIEWS);
  }

  private static Stream<DynamicTest> testsOfPairs(Path file) throws IOException, CompileException {
    Executable program = new Engine().compile(List.of(file));
    return Pattern.compile("(?m)^\t\"([a-z-]+)\":")
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .flatMap(
            name ->
                Stream.of(Tier.INTERP, Tier.JVM)
                    .map(
                        tier ->
                            DynamicTest.dynamicTest(
                                name + " " + tier, () -> check(program, file, name, tier))));
  }

  @Test
  void theReportIsGosWithTheVariablesName() {
    Result result = gmpgo("run", "--race", "--seed=1", PAIRS.toString(), "read-lock");
    assertEquals(66, result.status());
    String frames = "  main.underReadLock\\(\\)\n      \\S*races.go:43 \\+0x\\w+\n(?:  .*\n)+";
    String access = " at 0x00c\\w{9} by goroutine [23]:\n" + frames + "\n";
    String origin = "Goroutine [23] \\((?:running|finished)\\) created at:\n(?:  .*\n)+";
    String report =
        "={18}\nWARNING: DATA RACE\nVariable: count\nRead" + access + "Previous write" + access;
    assertTrue(
        result.err().matches(report + origin + "\n" + origin + "={18}\nFound 1 data race\\(s\\)\n"),
        result.err());
  }

  @Test
  void translatedCodeGivesTheSameStacks() {
    String pairs = PAIRS.toString();
    assertEquals(
        gmpgo("run", "--race", "--seed=1", "--tier=interp", pairs, "read-lock"),
        gmpgo("run", "--race", "--seed=1", "--tier=jvm", pairs, "read-lock"));
  }

  @Test
  void aRaceFailsTheTestThatHasIt() {
    Result result = gmpgo("test", "-race", "-v", "-run=Sound|Racing", "src/test/go/exploredtests");
    assertEquals(1, result.status());
    for (String line :
        List.of(
            "--- PASS: TestSound", "race detected during execution of test", "FAIL: TestRacing")) {
      assertTrue(result.out().contains(line), result.out());
    }
  }

  private static void check(Executable program, Path file, String pair, Tier tier) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console = new Console(InputStream.nullInputStream(), err, err, Map.of(), false);
    Config config = console.configFor(new Invocation(List.of(file), List.of(pair)));
    RaceReporter races = program.startDetectingRaces(config, new Options().procs(4), tier);
    int status = races.finish(races.machine.await().status());
    assertEquals(pair.startsWith("ok-") ? 0 : RaceReporter.STATUS, status, err.toString(UTF_8));
  }
}
