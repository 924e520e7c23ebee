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
  Arbitrary<Map<Integer, Integer>> times() {
    Arbitrary<Integer> tasks =
        Arbitraries.of(15, 40, 300, 5_000, Integer.MAX_VALUE)
            .flatMap(most -> Arbitraries.integers().between(0, most));
    return Arbitraries.maps(tasks, Arbitraries.integers().between(1, 9)).ofMaxSize(12);
  }

  @Property(seed = "1", tries = 500)
  void aJoinHasTheLaterOfEachTime(
      @ForAll("times") Map<Integer, Integer> first,
      @ForAll("times") Map<Integer, Integer> second,
      @ForAll("times") Map<Integer, Integer> others) {
    Map<Integer, Integer> expected = new HashMap<>(first);
    second.forEach((task, time) -> expected.merge(task, time, Math::max));
    others.keySet().forEach(task -> expected.putIfAbsent(task, 0));
    Clock joined = clockOf(first).join(clockOf(second), null);
    expected.forEach((task, time) -> assertEquals(time, joined.get(task), "task " + task));
  }

  /** Joins remember what they have found, which must not mislead a later one. */
  @Property(seed = "1", tries = 50)
  void clocksThatShareBranchesJoinAsPlainArraysDo(@ForAll long seed) {
    Random random = new Random(seed);
    Clock[] clocks = {Clock.ZERO, Clock.ZERO, Clock.ZERO, Clock.ZERO};
    int[][] expected = new int[clocks.length][600];
    for (int step = 0; step < 400; step++) {
      int a = random.nextInt(clocks.length);
      int b = random.nextInt(clocks.length);
      int[] times = expected[a];
      if (a == b) {
        int task = random.nextInt(times.length);
        clocks[a] = clocks[a].with(task, ++times[task], null);
      } else {
        clocks[a] = clocks[a].join(clocks[b], null);
        Arrays.setAll(times, task -> Math.max(times[task], expected[b][task]));
      }
      assertArrayEquals(times, IntStream.range(0, times.length).map(clocks[a]::get).toArray());
    }
  }

  @Example
  void learningNothingNewAllocatesNothing() {
    Clock earlier = clockOf(Map.of(3, 1, 70_000, 2));
    Clock later = earlier.with(500, 1, null);
    assertSame(later, later.join(earlier, null));
    assertSame(later, earlier.join(later, null));
  }

  private static Clock clockOf(Map<Integer, Integer> times) {
    Clock clock = Clock.ZERO;
    for (Map.Entry<Integer, Integer> entry : times.entrySet()) {
      clock = clock.with(entry.getKey(), entry.getValue(), null);
    }
    return clock;
  }
}
