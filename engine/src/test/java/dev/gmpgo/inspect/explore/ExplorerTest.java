package dev.gmpgo.inspect.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Targets;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.inspect.trace.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The verdicts on tests, with few steps allowed so that long ones are quick to search. */
final class ExplorerTest {
  /** So few that a run of some 20,000 operations is too long for any but a coarse one. */
  private static final int STEPS = 200;

  private static final String PRELUDE =
      """
      package a

      import (
        "sync"
        "sync/atomic"
        "testing"
        "time"
      )

      var _ time.Duration

      func hammer(rounds int) int64 {
        var n atomic.Int64
        var wg sync.WaitGroup
        for range 2 {
          wg.Go(func() {
            for range rounds {
              n.Add(1)
            }
          })
        }
        wg.Wait()
        return n.Load()
      }
      """;

  @TempDir Path folder;

  @Test
  void aStressTestIsFollowedToItsEndCoarsely() throws IOException, CompileException {
    Report report =
        explore(
            compile(
                """
                func TestStress(t *testing.T) { hammer(30_000) }
                func TestBesideTicker(t *testing.T) {
                  hammer(30_000)
                  go func() { for range time.Tick(time.Second) {} }()
                }
                func TestModerate(t *testing.T) { hammer(3_000) }
                """));
    assertEquals(List.of(), report.gaps());
    assertEquals(List.of(), report.entries());
    assertEquals(
        List.of(true, true, false), report.reaches().stream().map(Reach::isCoarse).toList());
  }

  @Test
  void whatACoarseRunFindsIsReplayed()
      throws IOException, CompileException, Token.RefusedException {
    Target target =
        compile(
            """
            func TestLostUpdate(t *testing.T) {
              var n atomic.Int64
              var wg sync.WaitGroup
              next := func() int64 { return func(old int64) int64 { for range 3 { old++ }; return old }(n.Load()) }
              for range 2 {
                wg.Go(func() { for range 30_000 { n.Store(next()) } })
              }
              wg.Wait()
              if n.Load() != 180_000 { t.Errorf("counted %d", n.Load()) }
            }
            func TestLeak(t *testing.T) {
              hammer(30_000)
              go func() { <-make(chan int) }()
            }
            """);
    List<Report.Entry> found = explore(target).entries();
    assertEquals(
        List.of(Finding.Kind.TEST, Finding.Kind.LEAK),
        found.stream().map(entry -> entry.finding().kind()).toList());
    for (Report.Entry entry : found) {
      Token token = Token.parse(entry.token().toString()).fittedTo(target);
      assertEquals(Rules.COARSE, token.setting.rules());
      Report again = Explorer.replay(target, Effects.NONE, token, Audience.nobody());
      assertEquals(entry.finding(), again.entries().get(0).finding());
    }
  }

  @Test
  void aFailureCountsThoughItsRunIsCutOff() throws IOException, CompileException {
    Report report =
        explore(
            compile(
                """
                func TestFailsEarly(t *testing.T) { t.Errorf("lost %d", 7); hammer(30_000) }
                func TestTriesAnAssertion(t *testing.T) { new(testing.T).Fail(); hammer(30_000) }
                """));
    assertEquals(List.of(), report.gaps());
    assertEquals(
        List.of("TestFailsEarly"), report.entries().stream().map(Report.Entry::test).toList());
    String told = report.entries().get(0).finding().explanation();
    assertTrue(told.contains("Its last message: lost 7\n"), told);
  }

  @Test
  void anAssertionThatIsOnlyTriedIsNotTheTestsFailure() throws IOException, CompileException {
    Report report =
        explore(
            compile(
                """
                func TestGuarded(t *testing.T) {
                  new(testing.T).Fail()
                  done := make(chan bool)
                  go close(done)
                  select {
                  case <-done:
                  case <-time.After(time.Second):
                    t.Error("hangs")
                  }
                }
                """));
    assertEquals(List.of(), report.entries());
    assertEquals(1, report.assumptions().size());
  }

  @Test
  void aTestThatNeverEndsIsNotExplored() throws IOException, CompileException {
    Report report =
        explore(compile("func TestEndless(t *testing.T) { for range time.Tick(time.Second) {} }"));
    assertEquals(List.of(Gap.Cause.CUT_OFF), report.gaps().stream().map(Gap::cause).toList());
    assertFalse(report.reaches().get(0).isCoarse());
  }

  @Test
  void aLoopThatServesAllTheTestsIsNoLeak() throws IOException, CompileException {
    Report report =
        explore(
            compile(
                """
                func serve(requests chan int) { for range requests {} }
                func init() { go serve(make(chan int)) }
                func TestBeside(t *testing.T) {}
                func TestWithItsOwn(t *testing.T) { go serve(make(chan int)) }
                """));
    assertEquals(
        List.of("TestWithItsOwn"), report.entries().stream().map(Report.Entry::test).toList());
  }

  @Test
  void aCrashEndsTheSearchOfOneTestAlone() throws IOException, CompileException {
    Target sound =
        compile(
            """
            func TestFirst(t *testing.T) { panic("unquotable") }
            func TestNext(t *testing.T) { t.Fail() }
            """);
    Sources faulty =
        new Sources() {
          @Override
          public @Nullable String shortName(String file) {
            return sound.sources().shortName(file);
          }

          @Override
          public String line(String file, int line) {
            String text = sound.sources().line(file, line);
            if (text.contains("unquotable")) {
              throw new ArithmeticException("injected");
            }
            return text;
          }
        };
    Report report =
        explore(
            new Target(
                sound.programs(),
                sound.initializers(),
                sound.main(),
                faulty,
                sound.goRelease(),
                sound.triesLocks(),
                sound.digest(),
                sound.environment(),
                sound.folder(),
                sound.cases(),
                sound.isSealed()));
    assertEquals(List.of(Gap.Cause.CRASH), report.gaps().stream().map(Gap::cause).toList());
    assertEquals("TestFirst", report.gaps().get(0).test());
    assertEquals(
        "met an internal error: java.lang.ArithmeticException: injected",
        report.gaps().get(0).reason());
    assertEquals(List.of("TestNext"), report.entries().stream().map(Report.Entry::test).toList());
  }

  private Target compile(String tests) throws IOException, CompileException {
    Files.writeString(folder.resolve("go.mod"), "module a\ngo 1.26\n");
    Files.writeString(folder.resolve("a_test.go"), PRELUDE + tests);
    return Targets.ofTests(new Engine().compileTests(List.of(folder)), List.of(), Map.of());
  }

  private static Report explore(Target target) {
    Explorer.Effort effort =
        new Explorer.Effort(24, 1, STEPS, true, Duration.ofHours(1), false, false, Set.of());
    try (Explorer explorer = new Explorer(target, Effects.NONE, 1, effort, new Unheard())) {
      List<Integer> cases = IntStream.range(0, target.cases().size()).boxed().toList();
      return explorer.explore(cases, Allowance.endless());
    }
  }

  private static final class Unheard implements Explorer.Progress {
    @Override
    public void update(String test, int schedules) {}

    @Override
    public void found(Report.Entry entry) {}

    @Override
    public void assumed(Report.Entry entry) {}

    @Override
    public void missed(Gap gap) {}

    @Override
    public void reached(Reach reach) {}
  }
}
