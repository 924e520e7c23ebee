package dev.gmpgo.cli;

import static dev.gmpgo.cli.CommandLineTest.gmpgo;
import static dev.gmpgo.cli.ExploreCommandTest.values;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.cli.CommandLineTest.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code gmpgo explore} says of tests, what it leaves out, and how far it goes. */
final class ExploreSignalTest {
  private static final String TESTS = "src/test/go/signal";
  private static final String TRANSFER = "../examples/bugs/transfer.go";

  @TempDir Path folder;

  @Test
  void assumptionsAboutTimingAreCountedAndShownOnRequest() {
    Result quiet = explore("-run=TestGuard|TestSleep");
    assertEquals(0, quiet.status(), quiet.toString());
    assertTrue(quiet.out().contains("\n2 assumptions about timing left out"), quiet.out());
    assertFalse(quiet.out().contains("it hangs"));
    Result shown = explore("-run=TestGuard", "--timing");
    assertEquals(0, shown.status());
    assertTrue(shown.out().contains("signal_test.go:18: it hangs"), shown.out());
  }

  @Test
  void aBugBesideATimerIsStillOneFinding() {
    Result found = explore("--json", "-run=Behind|Beside");
    assertEquals(List.of("leak", "test"), values("kind", found), found.toString());
    assertTrue(values("explanation", found).get(1).contains("signal_test.go:49: lost an update"));
  }

  @Test
  void aTestThatAlwaysFailsIsSaidTo() {
    Result found = explore("-run=TestPlain");
    assertEquals(3, found.status());
    assertTrue(found.out().contains("TestPlain: 20 schedules; it is plainly failing"), found.out());
    Result stuck = explore("-run=TestStuck");
    assertTrue(stuck.out().contains("It is plainly failing"), stuck.out());
  }

  @Test
  void whatGmpgoCannotDoIsNoFinding() {
    Result result = explore("--json", "-run=TestHeapDump");
    assertEquals(4, result.status(), result.toString());
    assertEquals(List.of("unsupported"), values("cause", result));
  }

  @Test
  void aPackagesIdleWorkerIsNoLeak() {
    assertEquals(0, explore("-run=TestPool").status());
  }

  @Test
  void goTestsFlagsReachSubtests() {
    assertEquals(3, explore("-run=TestSubtests").status());
    Result settled = new Result(0, "nothing in 1 schedule; 1 test had no choice to make\n", "");
    assertEquals(settled, explore("-run=TestSubtests/sound|Absent"));
    assertEquals(settled, explore("-run=Subtests|Plain", "-skip=Plain|Subtests/long"));
    assertEquals(settled, explore("-run", "Subtests", "-short", "-race", "-count=1"));
  }

  @Test
  void workersThatSleepEquallyLongAreNoAssumption() {
    assertEquals(List.of("test"), values("kind", explore("--json", "-run=TestEqualSleeps")));
  }

  @Test
  void failuresThatShareAnAssertionAreOneFinding() {
    assertEquals(List.of("test"), values("kind", explore("--json", "-run=TestCountsLag")));
  }

  @Test
  void workThatOutlastsItsGuardIsAnAssumption() {
    Result result =
        gmpgo("explore", "--library=builtin", "-run=TestLongWork", "--schedules=2", TESTS);
    assertEquals(0, result.status(), result.toString());
    assertTrue(result.out().contains("\n1 assumption about timing left out"), result.out());
  }

  @Test
  void aWatchdogIsBelievedOnlyIfWorkDidNotOutlastIt() {
    String program = "src/test/go/long/watchdog.go";
    Result busy = gmpgo("explore", "--schedules=2", program, "works");
    assertEquals(0, busy.status(), busy.toString());
    assertTrue(busy.out().startsWith("1 assumption about timing left out"), busy.out());
    Result stuck = gmpgo("explore", "--json", "--schedules=2", program, "polls");
    assertEquals(List.of("no progress"), values("summary", stuck), stuck.toString());
  }

  @Test
  void aTimeOutIsOfVirtualTime() {
    assertEquals(0, explore("-run=TestSlow", "-timeout=2h", "-shuffle=on").status());
    Result slow = explore("-run=TestSlow", "-timeout=30s");
    assertTrue(slow.out().startsWith("test: TestSlow times out\n"), slow.out());
    assertTrue(slow.out().contains("time.Sleep(time.Hour)"), slow.out());
    assertTrue(slow.out().contains(" -timeout=30s "), slow.out());
    Result stuck = explore("--json", "-run=TestStuck", "-timeout=30s");
    assertEquals(List.of("deadlock"), values("kind", stuck), stuck.toString());
  }

  @Test
  void failFastStartsNoSearchAfterAFinding() {
    Result found = explore("--json", "-run=Behind|Beside", "-failfast");
    assertEquals(List.of("leak"), values("kind", found), found.toString());
    assertFalse(found.out().contains("Beside"), found.out());
  }

  @Test
  void whatFewSchedulesLeaveBesideATickerIsStillFound() {
    Result found = explore("--json", "-run=TestStopIsLost");
    assertEquals(List.of("leak"), values("kind", found), found.toString());
  }

  @Test
  void knownFindingsAreLeftOutWhereverTheirLinesMove() throws IOException {
    Path known = Files.writeString(folder.resolve("known"), "");
    String id = "deadlock main.transfer: to.mu.Lock()";
    assertTrue(gmpgo("explore", "--known=" + known, TRANSFER).out().contains("\n    " + id + "\n"));
    Files.writeString(known, "\ufeff" + id + "\r\n# to be fixed\r\n");
    assertEquals(
        new Result(0, "nothing in 100 schedules; left out 1 known finding\n", ""),
        gmpgo(
            "explore",
            "--known=" + known,
            edited("func main", "// More.\nfunc main", "\nimport", "\n\nimport")));
    assertEquals(2, gmpgo("explore", "--known=" + folder.resolve("absent"), TRANSFER).status());
  }

  @Test
  void aTokenSurvivesAPrintAndIsToldInTheUsersSteps() throws IOException {
    String token = values("schedule", gmpgo("explore", "--json", TRANSFER)).get(0);
    assertTrue(token.startsWith("v2.builtin."), token);
    String printing = edited("\tto.mu.Lock()", "\t// Why?\n\tfmt.Println(amount)\n\tto.mu.Lock()");
    Result again = gmpgo("explore", "--replay", token, "--tell", printing);
    assertEquals(3, again.status(), again.toString());
    assertTrue(again.out().contains("goroutine 3 at edited.go:18: from.mu.Lock()\n"), again.out());

    Result fixed =
        gmpgo(
            "explore",
            "--replay",
            token,
            edited(
                "\tto.mu.Lock()\n",
                "",
                "\tdefer to.mu.Unlock()\n",
                "",
                "to.balance += amount",
                "_ = to"));
    assertEquals(1, fixed.status(), fixed.toString());
    assertTrue(fixed.err().contains("explore again"), fixed.err());
  }

  @Test
  void setUpAndBystandersHideNothing() {
    String slow = "src/test/go/long/deadlock_after_long_set_up.go";
    Result found = gmpgo("explore", "--json", "--steps=1000", "--schedules=20", slow);
    assertEquals(List.of("deadlock"), values("kind", found));
    assertTrue(found.out().contains("\"cutOff\":0,"), found.out());
    Result crowded = gmpgo("explore", "src/test/go/long/panic_among_busy_bystanders.go");
    assertTrue(crowded.out().contains("It takes 1 forced switch:"), crowded.out());
    Result apart = gmpgo("explore", "--json", "src/test/go/long/panic_steps_far_apart.go");
    assertEquals(List.of("panic"), values("kind", apart));
  }

  @Test
  void anEndlessTestLeavesTheOthersTheirShare() throws IOException {
    Files.writeString(folder.resolve("go.mod"), "module m\ngo 1.26\n");
    Files.writeString(
        folder.resolve("a_test.go"),
        """
        package a
        import "testing"
        func TestEndless(t *testing.T) { for {} }
        func TestNext(t *testing.T) { t.Fail() }
        """);
    Result result =
        gmpgo(
            "explore",
            "--library=builtin",
            "--json",
            "--time=4s",
            "--schedules=1000000",
            folder.toString());
    assertEquals(List.of("TestNext", "TestEndless"), values("test", result), result.toString());
    assertEquals(List.of("time"), values("cause", result));
  }

  @Test
  void allIsSaidOnlyOfAll() {
    Result small = gmpgo("explore", "--exhaustive", TRANSFER);
    assertTrue(
        small.out().matches("(?s)deadlock: .*\n1 finding in all \\d+ schedules\n"), small.out());
    String spins = "src/test/go/explored/nothing_spin_gosched.go";
    Result endless = gmpgo("explore", "--exhaustive", "--schedules=300", spins);
    assertTrue(
        endless.out().startsWith("nothing in 300 schedules; not all, but all with up to "),
        endless.out());
  }

  private static Result explore(String... flags) {
    List<String> words = new ArrayList<>(List.of("explore", "--library=builtin", "--schedules=40"));
    words.addAll(List.of(flags));
    words.add(TESTS);
    return gmpgo(words.toArray(String[]::new));
  }

  /** A copy of {@link #TRANSFER}, with each second text in place of the one before it. */
  private String edited(String... pairs) throws IOException {
    String source = Files.readString(Path.of(TRANSFER));
    for (int i = 0; i < pairs.length; i += 2) {
      assertTrue(source.contains(pairs[i]), pairs[i]);
      source = source.replace(pairs[i], pairs[i + 1]);
    }
    return Files.writeString(folder.resolve("edited.go"), source).toString();
  }
}
