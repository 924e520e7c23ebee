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
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partial-order reduction reaches just the outcomes that plain enumeration does. */
final class ReductionTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 130);

  /** The most statements of a goroutine, plus the number of goroutines. */
  private static final int LENGTH = Integer.getInteger("length", 4);

  /** A program with more is passed over. */
  private static final int MOST_SCHEDULES = Integer.getInteger("schedules", 200);

  /**
   * Statements that have to do with each other. Each leaves in v what it has seen, and N stands for
   * a number of its own. Both walks stop at the same points, so where a point might be missing, a
   * pause makes one for plain enumeration alone.
   */
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of(
              "x.Store(N)",
              "v = x.Load()",
              "v = x.Swap(N)",
              "if x.CompareAndSwap(0, N) { v = 1 }",
              "v = atomic.AddInt64(&y.n, N)",
              "if x.Load() == 0 { atomic.AddInt64(&y.n, 1) }",
              "go func() { x.Add(N) }()",
              "if x.Load() != 0 { panic(N) }",
              "x.Store(N); pause(); os.Exit(1)"),
          List.of(
              "mu.Lock(); v, guarded = guarded, N; mu.Unlock()",
              "mu.Lock()",
              "if mu.TryLock() { v = N; mu.Unlock() }",
              "if mu.TryLock() { x.Store(N) }"),
          List.of(
              "rw.RLock(); v = shared; rw.RUnlock()",
              "rw.Lock(); shared = N; rw.Unlock()",
              "rw.RLock()",
              "if rw.TryRLock() { v = N }",
              "if rw.TryLock() { v = N }"),
          List.of(
              "mu.Lock(); cond.Wait(); v = guarded; mu.Unlock()",
              "mu.Lock(); if guarded == 0 { cond.Wait() }; mu.Unlock()",
              "mu.Lock(); guarded = N; mu.Unlock(); cond.Signal()",
              "cond.Signal()",
              "cond.Broadcast()"),
          List.of(
              "once.Do(func() { v = N })",
              "once.Do(func() { x.Store(N) })",
              "once.Do(func() { <-b })",
              "v = x.Load()"),
          List.of(
              "wg.Add(1)",
              "wg.Done()",
              "wg.Wait()",
              "wg.Go(func() { x.Store(N) })",
              "wg.Wait(); v = x.Load()"),
          List.of(
              "a <- N",
              "v = <-a",
              "close(a)",
              "select { case v = <-a: default: }",
              "select { case a <- N: v = 1; default: }"),
          List.of(
              "b <- N",
              "v = <-b",
              "close(b)",
              "v = int64(len(b))",
              "select { case b <- N: v = 1; default: }"),
          List.of(
              "a <- N",
              "b <- N",
              "v = <-a",
              "select { case v = <-a: case v = <-b: v = -v }",
              "select { case a <- N: v = 1; case b <- N: v = 2 }",
              "select { case a <- N: v = 1; case v = <-b: default: v = -1 }",
              "v = selectByReflection()"),
          List.of(
              "select { case v = <-b: case <-time.After(time.Millisecond): v = -1 }",
              "time.Sleep(N * time.Millisecond); v = x.Swap(N)",
              "time.Sleep(time.Minute); v = x.Swap(N)",
              "time.AfterFunc(N*time.Millisecond, func() { x.Store(N) })",
              "b <- N"),
          List.of(
              "if timer.Stop() { v = 1 }",
              "if timer.Reset(N * time.Millisecond) { v = 1 }",
              "<-timer.C",
              "select { case <-timer.C: v = 1; default: }"),
          List.of("cancel()", "<-ctx.Done()", "if ctx.Err() != nil { v = 1 }"),
          List.of(
              "pause(); os.Setenv(\"V\", \"N\")",
              "pause(); v = int64(len(os.Getenv(\"V\")))",
              "pool.Put(int64(N))",
              "v, _ = pool.Get().(int64)"));

  private static final String PRELUDE =
      """
      package main
      import ("context"; "os"; "reflect"; "runtime"; "sync"; "sync/atomic"; "time")
      var x atomic.Int64
      var y struct{ n int64 }
      var mu sync.Mutex
      var rw sync.RWMutex
      var cond = sync.NewCond(&mu)
      var once sync.Once
      var wg sync.WaitGroup
      var pool sync.Pool
      var guarded, shared int64
      var a, b = make(chan int64), make(chan int64, 1)
      var timer *time.Timer
      var ctx, cancel = context.WithCancel(context.Background())
      func pause() { if os.Args[2] == "plain" { runtime.Gosched() } }
      func selectByReflection() int64 {
        chosen, _, _ := reflect.Select([]reflect.SelectCase{
          {Dir: reflect.SelectRecv, Chan: reflect.ValueOf(a)},
          {Dir: reflect.SelectRecv, Chan: reflect.ValueOf(b)}})
        return int64(chosen)
      }
      func main() { programs[os.Args[1]]() }
      """;

  private record Generated(String body, List<String> statements) {}

  @TempDir Path folder;

  @Test
  void generatedProgramsHaveTheSameOutcomes() throws IOException, CompileException {
    Random random = new Random(Long.getLong("seed", 1));
    List<Generated> programs =
        IntStream.range(0, PROGRAMS)
            .mapToObj(i -> generate(FAMILIES.get(i % FAMILIES.size()), random))
            .toList();
    Set<String> uncompared = new TreeSet<>(FAMILIES.stream().flatMap(List::stream).toList());
    int compared = 0;
    int plainRuns = 0;
    int reducedRuns = 0;
    try (Runner runner = new Runner(compile(programs), Effects.NONE, 1)) {
      for (int i = 0; i < PROGRAMS; i++) {
        List<String> plain = outcomes(runner, 2 * i, new Enumeration(Integer.MAX_VALUE));
        if (plain.size() < MOST_SCHEDULES) {
          List<String> reduced = outcomes(runner, 2 * i + 1, new Reduction());
          assertEquals(new TreeSet<>(plain), new TreeSet<>(reduced), programs.get(i).body);
          programs.get(i).statements.forEach(uncompared::remove);
          compared++;
          plainRuns += plain.size();
          reducedRuns += reduced.size();
        }
      }
    }
    assertEquals(Set.of(), uncompared);
    assertTrue(compared > PROGRAMS / 2, compared + " were small enough");
    assertTrue(reducedRuns < plainRuns * 2 / 3, reducedRuns + " runs against " + plainRuns);
  }

  /** Generated programs seldom see to it that a select waits before its senders come. */
  @Test
  void eitherSenderMayServeAWaitingSelect() throws IOException, CompileException {
    String senders =
        """
        time.Sleep(time.Minute)
        go func() { a <- 1 }()
        go func() { b <- 2 }()
        """;
    List<Generated> programs =
        Stream.of(
                "select { case <-a: println(0); case <-b: println(1) }",
                "println(selectByReflection())")
            .map(waiter -> new Generated("go func() { " + waiter + " }()\n" + senders, List.of()))
            .toList();
    try (Runner runner = new Runner(compile(programs), Effects.NONE, 1)) {
      for (int which : List.of(0, 2)) {
        Set<String> plain = Set.copyOf(outcomes(runner, which, new Enumeration(Integer.MAX_VALUE)));
        assertEquals(2, plain.size());
        assertEquals(plain, Set.copyOf(outcomes(runner, which, new Reduction())));
      }
    }
  }

  @Test
  void aWalkNoticesAProgramThatDoesNotRepeatItself() throws IOException, CompileException {
    String store = "go func() { x.Store(1) }()\n";
    List<Generated> programs =
        List.of(
            new Generated(store.repeat(2), List.of()), new Generated(store.repeat(3), List.of()));
    try (Runner runner = new Runner(compile(programs), Effects.NONE, 1)) {
      for (Walk walk : List.of(new Reduction(), new Enumeration(1))) {
        for (int which : List.of(0, 2)) {
          assertFalse(walk.hasHoles());
          Run run = runner.prepare(setting(which), walk.next(), null);
          boolean unused = walk.learnFrom(runner.complete(run, Allowance.endless()));
        }
        assertTrue(walk.hasHoles());
      }
    }
  }

  private static Setting setting(int which) {
    Setting.Limits limits = new Setting.Limits(1_000, 100_000, false);
    return new Setting(Rules.EXHAUSTIVE, which, 1, limits, false, new int[0]);
  }

  /** What each goroutine saw and what was found, for each run that counts as a schedule. */
  private static List<String> outcomes(Runner runner, int which, Walk walk) {
    List<String> outcomes = new ArrayList<>();
    while (!walk.isOver() && outcomes.size() < MOST_SCHEDULES) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Run run = runner.prepare(setting(which), walk.next(), new Audience(out, out, null, null));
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
    assertFalse(walk.hasHoles());
    return outcomes;
  }

  /** Two or three goroutines, with one statement in five from another family. */
  private static Generated generate(List<String> family, Random random) {
    List<String> statements = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    int goroutines = 2 + random.nextInt(2);
    for (int g = 0; g < goroutines; g++) {
      text.append("go func() { var v int64\n");
      for (int left = 1 + random.nextInt(LENGTH - goroutines); left > 0; left--) {
        List<String> from =
            random.nextInt(5) == 0 ? FAMILIES.get(random.nextInt(FAMILIES.size())) : family;
        String statement = from.get(random.nextInt(from.size()));
        statements.add(statement);
        String number = "" + statements.size();
        text.append(statement.replaceAll("\\bN\\b", number) + "; println(" + number + ", v)\n");
      }
      text.append("}()\n");
    }
    boolean hasTimer = text.indexOf("timer.") >= 0;
    return new Generated(
        (hasTimer ? "timer = time.NewTimer(2 * time.Millisecond)\n" : "") + text, statements);
  }

  /** Each program is two cases: with its pauses, and then without. */
  private Target compile(List<Generated> programs) throws IOException, CompileException {
    StringBuilder text = new StringBuilder(PRELUDE + "var programs = map[string]func(){\n");
    List<Target.Case> cases = new ArrayList<>();
    for (int i = 0; i < programs.size(); i++) {
      text.append("\"" + i + "\": func() {\n" + programs.get(i).body + "},\n");
      cases.add(new Target.Case("", List.of("main", "" + i, "plain")));
      cases.add(new Target.Case("", List.of("main", "" + i, "reduced")));
    }
    Path file = Files.writeString(folder.resolve("main.go"), text + "}\n");
    return Targets.ofProgram(new Engine().compile(List.of(file)), List.of(), Map.of(), folder)
        .withCases(cases);
  }
}
