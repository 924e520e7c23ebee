package dev.gmpgo.engine.debug.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A graph that changes at random comes back as it was, from any snapshot that is still held. */
final class SnapshotsTest {
  private static final long NO_LIMIT = Long.MAX_VALUE;

  private static final class Node {
    final long[] words;
    boolean flag;
    byte small;
    long count;
    double real;
    byte[] bytes = {};
    @Nullable Node next;
    @Nullable List<Node> friends;

    Node(int length) {
      words = new long[length];
    }
  }

  private record Taken(Snapshot snapshot, long fingerprint) {}

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aRestoredGraphIsAsItWas(int seed) throws Exception {
    int lineages = changeAndRestore(seed, 40, 300).lineage;
    assertTrue(lineages > 1 && lineages < 150, lineages + " lineages");
  }

  /** It has its accessors compiled, and its pages shared out among threads. */
  @Test
  void soIsALargeOne() throws Exception {
    assertTrue(changeAndRestore(3, 70_000, 8).pages.length > 512);
  }

  /** Returns the last snapshot that is still held. */
  private static Snapshot changeAndRestore(int seed, int size, int rounds) throws Exception {
    Random random = new Random(seed);
    Node[] table = new Node[size];
    Arrays.setAll(table, i -> new Node(i == 0 ? 3 * ElementsPage.MOST_ELEMENTS + 1 : 1));
    Snapshots snapshots = new Snapshots();
    List<Taken> held = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      Snapshot snapshot = snapshots.take(List.of((Object) table), NO_LIMIT);
      held.add(new Taken(snapshot, fingerprint(table)));
      for (int i = 0; i < 2 * size; i++) {
        change(table, random);
      }
      if (round % 4 == 3) {
        held.subList(Math.max(1, held.size() - random.nextInt(4)), held.size()).clear();
        Taken last = held.get(held.size() - 1);
        snapshots.restore(last.snapshot);
        assertEquals(last.fingerprint, fingerprint(table), "after round " + round);
        change(table, random);
      }
    }
    return held.get(held.size() - 1).snapshot;
  }

  @Test
  void whatHasNotChangedIsShared() throws Exception {
    Node node = new Node(10 * ElementsPage.MOST_ELEMENTS);
    Snapshots snapshots = new Snapshots();
    Snapshot first = snapshots.take(List.of(node), NO_LIMIT);
    node.words[0]++;
    Snapshot second = snapshots.take(List.of(node), NO_LIMIT);
    assertEquals(first.bytes() / 10.0, (double) second.bytesBeyond(first), first.bytes() / 100.0);
  }

  @Test
  void aRefusalSpoilsNothing() throws Exception {
    Node node = new Node(1);
    Snapshots snapshots = new Snapshots();
    snapshots.take(List.of(node), NO_LIMIT);
    Node large = new Node(ElementsPage.MOST_ELEMENTS + 1);
    node.next = large;
    assertThrows(Snapshots.RefusedException.class, () -> snapshots.take(List.of(node), 1000));
    Snapshot later = snapshots.take(List.of(node), NO_LIMIT);
    large.count = 1;
    node.next = null;
    snapshots.restore(later);
    assertSame(large, node.next);
    assertEquals(0, large.count);
  }

  private static void change(Node[] table, Random random) {
    Node node = table[random.nextInt(table.length)];
    Node other = table[random.nextInt(table.length)];
    switch (random.nextInt(10)) {
      case 0 -> node.flag = !node.flag;
      case 1 -> node.small--;
      case 2 -> node.count = random.nextLong();
      case 3 -> node.real = Double.longBitsToDouble(-1L << random.nextInt(52));
      case 4 -> node.bytes = random.nextBoolean() ? other.bytes : new byte[random.nextInt(300)];
      case 5 -> random.nextBytes(node.bytes);
      case 6 -> node.next = other;
      case 7 -> table[0].words[random.nextInt(table[0].words.length)]++;
      case 8 -> {
        node.friends = node.friends == null ? new ArrayList<>() : node.friends;
        node.friends.add(other);
      }
      default -> table[1 + random.nextInt(table.length - 1)] = new Node(random.nextInt(64));
    }
  }

  /** Of all that the table leads to, and of which nodes are the same. */
  private static long fingerprint(Node[] table) {
    Map<Node, Integer> numbers = new IdentityHashMap<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(table));
    long sum = 0;
    while (!pending.isEmpty()) {
      Node node = pending.removeFirst();
      Integer known = numbers.putIfAbsent(node, numbers.size());
      sum = 31 * sum + (known == null ? contents(node) : known);
      if (known == null && node.next != null) {
        pending.add(node.next);
      }
      if (known == null && node.friends != null) {
        pending.addAll(node.friends);
      }
    }
    return sum;
  }

  private static int contents(Node node) {
    return List.of(
            node.flag,
            node.small,
            node.count,
            Double.doubleToRawLongBits(node.real),
            Arrays.hashCode(node.words),
            Arrays.hashCode(node.bytes))
        .hashCode();
  }
}
