package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Timers and cold code, on the simulated host, where a delay stands for the loading of classes. */
class WarmUpTest {
  private static final long MILLISECOND = 1_000_000;

  private final List<String> log = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aShortSleepOutlastsGoroutinesThatAreBeingLoaded(int procs) {
    run(procs, 0, sleepAfterStarting(cold("a"), cold("b")));
    assertEquals(2, log.indexOf("main"), log.toString());
  }

  @Test
  void butNotWarmOnesThatAreAsSlow() {
    run(1, Long.MAX_VALUE, sleepAfterStarting(cold("a"), cold("b")));
    assertEquals(List.of("b", "main"), log);
  }

  @Test
  void timersThatFallDueMeanwhileKeepTheirOrder() {
    Script main = new Script();
    for (int i = 1; i <= 3; i++) {
      String name = "slept " + i;
      main.go(new Script().sleep((2 + i) * MILLISECOND).then(m -> log.add(name)));
    }
    main.sleep(MILLISECOND / 2).go(cold("a")).go(cold("b")).sleep(20 * MILLISECOND).exit();
    run(1, 0, main);
    assertEquals(List.of("b", "a", "slept 1", "slept 2", "slept 3"), log);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aGoroutineThatNeverEndsStarvesNoTimer(int procs) {
    run(
        procs,
        0,
        sleepAfterStarting(
            new Script().spinUntil(() -> false), new Script().spinUntil(() -> false)));
    assertEquals(List.of("main"), log);
  }

  private Script sleepAfterStarting(Script first, Script second) {
    return new Script().go(first).go(second).sleep(MILLISECOND).then(m -> log.add("main")).exit();
  }

  /** A delay takes effect between steps, which the spin gives it. */
  private Script cold(String name) {
    int[] polls = {0};
    return new Script()
        .then(m -> m.delay(3 * MILLISECOND))
        .spinUntil(() -> ++polls[0] > 2_000)
        .then(m -> log.add(name));
  }

  private static void run(int procs, long codeAgeNanos, Script main) {
    Endings embedder =
        new Endings() {
          @Override
          public long nanosSinceCodeLoaded() {
            return codeAgeNanos;
          }
        };
    GoRuntime runtime = new GoRuntime(new Options().seed(1).procs(procs), embedder);
    runtime.start(new Script().then(m -> m.threadLock.releaseMain()).go(main));
    runtime.await();
  }
}
