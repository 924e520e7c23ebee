package dev.gmpgo.inspect.race;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

final class ClockTest {
  @Provide
  Arbitrary<Map<Integer, Long>> times() {
    Arbitrary<Integer> tasks =
        Arbitraries.of(15, 40, 300, 5_000, Integer.MAX_VALUE)
            .flatMap(most -> Arbitraries.integers().between(0, most));
    return Arbitraries.maps(tasks, Arbitraries.longs().between(1, 9)).ofMaxSize(12);
  }

  @Property(seed = "1", tries = 500)
  void aJoinHasTheLaterOfEachTime(
      @ForAll("times") Map<Integer, Long> first,
      @ForAll("times") Map<Integer, Long> second,
      @ForAll("times") Map<Integer, Long> others) {
    Map<Integer, Long> expected = new HashMap<>(first);
    second.forEach((task, time) -> expected.merge(task, time, Math::max));
    others.keySet().forEach(task -> expected.putIfAbsent(task, 0L));
    Clock joined = clockOf(first).join(clockOf(second));
    expected.forEach((task, time) -> assertEquals(time, joined.get(task), "task " + task));
  }

  /** Joins remember what they have found, which must not mislead a later one. */
  @Property(seed = "1", tries = 50)
  void clocksThatShareBranchesJoinAsPlainArraysDo(@ForAll long seed) {
    Random random = new Random(seed);
    Clock[] clocks = {Clock.ZERO, Clock.ZERO, Clock.ZERO, Clock.ZERO};
    long[][] expected = new long[clocks.length][600];
    for (int step = 0; step < 400; step++) {
      int a = random.nextInt(clocks.length);
      int b = random.nextInt(clocks.length);
      long[] times = expected[a];
      if (a == b) {
        int task = random.nextInt(times.length);
        clocks[a] = clocks[a].with(task, ++times[task]);
      } else {
        clocks[a] = clocks[a].join(clocks[b]);
        Arrays.setAll(times, task -> Math.max(times[task], expected[b][task]));
      }
      assertArrayEquals(
          times, IntStream.range(0, times.length).mapToLong(clocks[a]::get).toArray());
    }
  }

  @Example
  void learningNothingNewAllocatesNothing() {
    Clock earlier = clockOf(Map.of(3, 1L, 70_000, 2L));
    Clock later = earlier.with(500, 1);
    assertSame(later, later.join(earlier));
    assertSame(later, earlier.join(later));
  }

  private static Clock clockOf(Map<Integer, Long> times) {
    Clock clock = Clock.ZERO;
    for (Map.Entry<Integer, Long> entry : times.entrySet()) {
      clock = clock.with(entry.getKey(), entry.getValue());
    }
    return clock;
  }
}
