package dev.gmpgo.inspect.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Targets;
import dev.gmpgo.engine.load.CompileException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partial-order reduction reaches just the outcomes that plain enumeration does. */
final class ReductionTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 60);

  /** A program with more is passed over. */
  private static final int MOST_SCHEDULES = Integer.getInteger("schedules", 200);

  /** Each leaves in v what it has seen. N stands for a number of its own. */
  private static final List<String> STATEMENTS =
      List.of(
          "x.Store(N)",
          "v = x.Load()",
          "y.Store(N)",
          "v = y.Swap(N)",
          "if x.Load() == 0 { y.Add(1) }",
          "mu.Lock(); v, guarded = guarded, N; mu.Unlock()",
          "mu.Lock()",
          "if mu.TryLock() { v = N; mu.Unlock() }",
          "a <- N",
          "v = <-a",
          "b <- N",
          "v = <-b",
          "close(b)",
          "select { case v = <-a: case v = <-b: v = -v }",
          "select { case a <- N: v = 1; case b <- N: v = 2 }",
          "select { case v = <-a: default: }",
          "select { case v = <-b: case <-time.After(time.Millisecond): v = -1 }",
          "time.Sleep(N * time.Millisecond)",
          "go func() { x.Add(N) }()",
          "if y.Load() != 0 { panic(N) }");

  @TempDir Path folder;

  @Test
  void generatedProgramsHaveTheSameOutcomes() throws IOException, CompileException {
    Random random = new Random(Long.getLong("seed", 1));
    List<String> bodies = Stream.generate(() -> body(random)).limit(PROGRAMS).toList();
    int compared = 0;
    int plainRuns = 0;
    int reducedRuns = 0;
    try (Runner runner = new Runner(compile(bodies), Rules.EXHAUSTIVE, Effects.NONE, 1)) {
      for (int which = 0; which < PROGRAMS; which++) {
        List<String> plain = outcomes(runner, which, new Enumeration(Integer.MAX_VALUE));
        if (plain.size() < MOST_SCHEDULES) {
          List<String> reduced = outcomes(runner, which, new Reduction());
          assertEquals(new TreeSet<>(plain), new TreeSet<>(reduced), bodies.get(which));
          compared++;
          plainRuns += plain.size();
          reducedRuns += reduced.size();
        }
      }
    }
    assertTrue(compared > PROGRAMS * 2 / 3, compared + " were small enough");
    assertTrue(reducedRuns < plainRuns * 2 / 3, reducedRuns + " runs against " + plainRuns);
  }

  /** What each goroutine saw and what was found, for each run that counts as a schedule. */
  private static List<String> outcomes(Runner runner, int which, Walk walk) {
    Setting.Limits limits = new Setting.Limits(1_000, 100_000, false);
    Setting setting = new Setting(Rules.EXHAUSTIVE, which, 1, limits, false, new int[0]);
    List<String> outcomes = new ArrayList<>();
    while (!walk.isOver() && outcomes.size() < MOST_SCHEDULES) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Run run = runner.prepare(setting, walk.next(), new Audience(out, out, null, null));
      Outcome outcome = runner.complete(run, Allowance.endless());
      assertFalse(outcome.wasCutOff || outcome.wasOverruled);
      if (walk.learnFrom(outcome)) {
        List<String> found =
            outcome.findings.stream()
                .filter(finding -> finding.kind() != Finding.Kind.RACE)
                .map(finding -> finding.kind() + " " + finding.summary())
                .toList();
        outcomes.add(out.toString(UTF_8).lines().sorted().toList() + " " + found);
      }
    }
    return outcomes;
  }

  private static String body(Random random) {
    // A few kinds of statement each, so that its goroutines have something to do with each other.
    int first = random.nextInt(STATEMENTS.size());
    StringBuilder text = new StringBuilder();
    int goroutines = 2 + random.nextInt(2);
    for (int g = 0, number = 1; g < goroutines; g++) {
      text.append("go func() { var v int64\n");
      for (int left = 1 + random.nextInt(5 - goroutines); left > 0; left--, number++) {
        int spread = random.nextInt(4) == 0 ? STATEMENTS.size() : 6;
        String statement = STATEMENTS.get((first + random.nextInt(spread)) % STATEMENTS.size());
        text.append(statement.replace("N", "" + number) + "; println(" + number + ", v)\n");
      }
      text.append("}()\n");
    }
    return text.toString();
  }

  private Target compile(List<String> bodies) throws IOException, CompileException {
    StringBuilder text =
        new StringBuilder(
            """
            package main
            import ("os"; "sync"; "sync/atomic"; "time")
            var x, y atomic.Int64
            var mu sync.Mutex
            var guarded int64
            var a, b = make(chan int64), make(chan int64, 1)
            var _ = time.Sleep
            func main() { programs[os.Args[1]]() }
            var programs = map[string]func(){
            """);
    List<Target.Case> cases = new ArrayList<>();
    for (int i = 0; i < bodies.size(); i++) {
      text.append("\"" + i + "\": func() {\n" + bodies.get(i) + "},\n");
      cases.add(new Target.Case("", List.of("main", "" + i)));
    }
    Path file = Files.writeString(folder.resolve("main.go"), text + "}\n");
    return Targets.ofProgram(new Engine().compile(List.of(file)), List.of(), Map.of(), folder)
        .withCases(cases);
  }
}
