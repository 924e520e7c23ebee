package dev.gmpgo.engine.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.Row;
import dev.gmpgo.engine.library.InstalledGo;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any walk forwards and backwards shows the same whenever it is at the same moment. */
final class WalkTest {
  private static final int MOVES = 120;
  private static final String INPUT = "a\nbb\nccc\ndddd\neeeee\nffffff\n";
  private static final List<String> WATCHED = List.of("t.last", "t.counts", "size", "key", "turns");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aMomentAlwaysLooksTheSame(int seed) throws Exception {
    walkAndCompareWithPlainRun(BuildSettings.NONE, seed);
  }

  /** There the steps go into the library, whose code for a debugger must keep to the schedule. */
  @ParameterizedTest
  @ValueSource(ints = {5, 6})
  void soDoesOneInGosOwnLibrary(int seed) throws Exception {
    walkAndCompareWithPlainRun(InstalledGo.settings(Libraries.Choice.GO), seed);
  }

  /** Its checkpoints share most of their pages, and leave garbage behind in new lineages. */
  @Test
  void soDoesOneOfAHeapThatKeepsChanging() throws Exception {
    try (Bench bench = open("heap.go", folder, BuildSettings.NONE, 2)) {
      walk(bench, 2);
      assertEquals(
          withoutTraceback(plainRun(bench.file, BuildSettings.NONE, 2)),
          withoutTraceback(bench.output.toString(UTF_8)));
    }
  }

  private void walkAndCompareWithPlainRun(BuildSettings build, int seed) throws Exception {
    Path walked = folder.resolve("walked");
    try (Bench bench = open("walk.go", walked, build, seed)) {
      walk(bench, seed);
      assertEquals(INPUT, Files.readString(walked.resolve("log")), "each line is written once");
      assertEquals(
          withoutTraceback(plainRun(bench.file, build, seed)),
          withoutTraceback(bench.output.toString(UTF_8)));
    }
  }

  /** Were a write repeated, or a wake-up missed, the replies would differ or never come. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void soDoesOneOfARunThatWaitsForRealSockets(int seed) throws Exception {
    try (Bench bench = open("sockets.go", folder, BuildSettings.NONE, seed)) {
      walk(bench, seed);
      assertEquals(
          "timed out: true\n0 1 2\n3 4 5\n6 7 8\npanic: the end",
          withoutTraceback(bench.output.toString(UTF_8)));
    }
  }

  private static Bench open(String name, Path home, BuildSettings build, int seed)
      throws Exception {
    Bench bench =
        new Bench(
            home,
            Files.readString(Path.of("src/test/resources/debug", name)),
            build,
            debuggee -> {
              debuggee.seed = (long) seed;
              debuggee.stdin = new ByteArrayInputStream(INPUT.getBytes(UTF_8));
            });
    if (seed % 2 == 0) {
      bench.debugger.timeline.takeCheckpointsEagerly();
    }
    return bench;
  }

  /** It ends with the program. */
  private static void walk(Bench bench, int seed) throws Exception {
    Random random = new Random(seed);
    Map<Moment, String> seen = new HashMap<>();
    int returns = 0;
    Halt halt = bench.move(Move.CONTINUE);
    for (int i = 0; i < MOVES; i++) {
      String sight = sight(bench.debugger.view());
      String before = seen.put(bench.debugger.view().moment(), sight);
      if (before != null) {
        returns++;
        assertEquals(before, sight, "after move " + i);
      }
      if (random.nextInt(15) == 0) {
        changeWatch(bench, WATCHED.get(random.nextInt(WATCHED.size())));
      }
      Move move =
          random.nextInt(4) == 0
              ? Move.CONTINUE
              : Move.values()[random.nextInt(Move.values().length)];
      Moment from = bench.debugger.view().moment();
      move = halt.reason() == Halt.Reason.FAILURE ? Move.REWIND : move;
      halt = bench.move(move);
      Moment to = bench.debugger.view().moment();
      assertTrue(
          move.isBackwards() ? !from.isBefore(to) : from.isBefore(to), move + " " + from + to);
    }
    while (bench.move(Move.CONTINUE).reason() != Halt.Reason.EXITED) {
      bench.debugger.watches().forEach(bench.debugger::removeWatch);
    }
    assertTrue(returns > MOVES / 10, "the walk came back only " + returns + " times");
  }

  private static void changeWatch(Bench bench, String expression) {
    bench.debugger.watches().forEach(bench.debugger::removeWatch);
    try {
      bench.watch(expression);
    } catch (DebugException notInScope) {
      // Then the walk goes on with none.
    }
  }

  /** Every goroutine, call and variable, and the scheduler. */
  private static String sight(View view) throws DebugException {
    StringBuilder text = new StringBuilder();
    for (View.Task task : view.goroutines()) {
      text.append("goroutine " + task.id() + " " + task.state() + "\n");
      for (Call call : view.stack(task.id())) {
        text.append(call.name() + ":" + call.line() + "\n");
        view.locals(call).forEach(variable -> add(view.row(variable), text));
      }
      view.globals(task.call()).forEach(variable -> add(view.row(variable), text));
    }
    view.scheduler().forEach(row -> add(row, text));
    return text.toString();
  }

  private static void add(Row row, StringBuilder text) {
    text.append("  " + row.name() + " = " + row.text() + "\n");
    row.namedParts()
        .forEach(part -> text.append("    " + part.name() + " = " + part.text() + "\n"));
  }

  /** What {@code run --seed} prints, which shows the order of a map and the clock. */
  private String plainRun(Path file, BuildSettings build, int seed) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(INPUT.getBytes(UTF_8));
    Config config =
        new Config(List.of("main"), Map.of(), folder, in, out, out, Config.ALL_BUT_SIGNALS);
    new Engine(build)
        .compile(List.of(file))
        .start(config, new Options().seed(seed), Tier.AUTO)
        .await();
    return out.toString(UTF_8);
  }

  /** Its offsets into the code differ. */
  private static String withoutTraceback(String output) {
    return output.substring(0, output.indexOf("\n\ngoroutine 1 ["));
  }
}
