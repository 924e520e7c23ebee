package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.gmpgo.runtime.chan.Chan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * The orders in which Go runs goroutines, on the simulated host, where no stall can change them.
 */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OrderTest {
  private static final long SECOND = 1_000_000_000;

  private final List<Integer> log = new ArrayList<>();

  @Test
  void theLastGoroutineStartedRunsFirst() {
    assertEquals(List.of(4, 0, 1, 2, 3), orderOf(oneP(), (m, main) -> startLoggers(main, 5)));
  }

  @Test
  void withoutPsGoroutinesRunAsTheyWereStarted() {
    Options options = oneP().model(Options.Model.GM);
    assertEquals(List.of(0, 1, 2, 3, 4), orderOf(options, (m, main) -> startLoggers(main, 5)));
  }

  @Test
  void aFullRingSendsItsOlderHalfToTheGlobalQueueWhichIsServedEvery61Ticks() {
    List<Integer> order = orderOf(oneP(), (m, main) -> startLoggers(main, 258));
    assertEquals(List.of(257, 128, 129), order.subList(0, 3));
    assertEquals(61, order.indexOf(1) - order.indexOf(0));
    assertEquals(256, order.get(257));
  }

  @Test
  void closeWakesItsWaitersInReverse() {
    BiConsumer<M, Script> program =
        (m, main) -> {
          Chan gate = Chan.make(m, 0);
          for (int i = 0; i < 5; i++) {
            main.go(logging(new Script().receive(gate), i)).sleep(1000);
          }
          main.then(closer -> Chan.close(closer, gate));
        };
    assertEquals(List.of(0, 4, 3, 2, 1), orderOf(oneP(), program));
  }

  @Test
  void aReceiveFromAFullBufferLetsTheOldestSenderIn() {
    BiConsumer<M, Script> program =
        (m, main) -> {
          Chan c = Chan.make(m, 40);
          for (int i = 0; i < 44; i++) {
            main.go(new Script().send(c, i)).sleep(1000);
          }
          for (int i = 0; i < 44; i++) {
            main.receive(c).then(receiver -> log.add((int) main.word));
          }
        };
    assertEquals(IntStream.range(0, 44).boxed().toList(), orderOf(oneP(), program));
  }

  @Test
  void sleepersWakeInOrderOfDeadline() {
    BiConsumer<M, Script> program =
        (m, main) -> {
          for (int i = 0; i < 100; i++) {
            int rank = i * 37 % 100;
            main.go(logging(new Script().sleep((rank + 1) * SECOND), rank));
          }
        };
    assertEquals(IntStream.range(0, 100).boxed().toList(), orderOf(oneP().procs(4), program));
  }

  @Test
  void aSleeperIsNotPreemptedForTheTimeThatItSlept() {
    int[] polls = {0};
    Run run =
        new Run(oneP(), (m, main) -> main.sleep(SECOND).spinUntil(() -> ++polls[0] > 100_000));
    assertEquals(0, run.runtime.counters().preemptions());
  }

  @Test
  void aPreemptionStopsOnlyOneGoroutine() {
    int[] polls = {0};
    Run run =
        new Run(
            oneP(),
            (m, main) ->
                main.go(new Script().spinUntil(() -> false))
                    .sleep(1000)
                    .spinUntil(() -> ++polls[0] > 100)
                    .exit());
    assertEquals(1, run.runtime.counters().preemptions());
  }

  @Test
  void aSeedFixesTheOrderOnManyPs() {
    BiConsumer<M, Script> program =
        (m, main) -> {
          for (int i = 0; i < 200; i++) {
            int[] polls = {0};
            main.go(logging(new Script().spinUntil(() -> ++polls[0] > 2000), i));
          }
        };
    List<Integer> first = orderOf(new Options().seed(1), program);
    assertEquals(first, orderOf(new Options().seed(1), program));
    assertNotEquals(first, orderOf(new Options().seed(2), program));
  }

  @Test
  void aPickerChoosesEveryGoroutine() {
    Options newestFirst =
        new Options().picker((runnable, count, timerInNanos) -> runnable.size() - 1);
    assertEquals(List.of(4, 3, 2, 1, 0), orderOf(newestFirst, (m, main) -> startLoggers(main, 5)));
  }

  private static Options oneP() {
    return new Options().seed(1).procs(1);
  }

  /** What the program logs by the time that all its goroutines have ended. */
  private List<Integer> orderOf(Options options, BiConsumer<M, Script> program) {
    log.clear();
    assertEquals(List.of(), new Run(options, program).runtime.goroutines());
    return List.copyOf(log);
  }

  private void startLoggers(Script main, int count) {
    for (int i = 0; i < count; i++) {
      main.go(logging(new Script(), i));
    }
  }

  private Script logging(Script script, int number) {
    return script.then(m -> log.add(number));
  }
}
