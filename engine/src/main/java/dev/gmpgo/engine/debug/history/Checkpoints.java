package dev.gmpgo.engine.debug.history;

import dev.gmpgo.vm.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The moments to which a machine can be put back: its start, and more of them the later they are.
 */
final class Checkpoints {
  /**
   * @param calls how many calls the log had answered
   * @param polls how often it had dealt with the host's poller
   * @param outputBytes how much had been written other than by those
   * @param nanos how long the machine had run, which is how far apart two checkpoints are
   */
  record Position(Moment moment, int calls, long polls, long outputBytes, long nanos) {}

  private record Checkpoint(Position position, Snapshot snapshot) {}

  /** A step back runs for about this long, at the most, while checkpoints are cheap. */
  private static final long LEAST_GAP_NANOS = 200_000_000;

  /** The machine runs at least this many times as long as its checkpoints take. */
  private static final int RUN_PER_COST = 4;

  /** A heap may have grown so that one takes far longer than the last. Past this it is given up. */
  private static final double MOST_COST_PER_RUN = 0.4;

  private static final int MOST_KEPT = 12;

  private final long mostBytes = Runtime.getRuntime().maxMemory() / 4;
  private final Shapes shapes = new Shapes();
  private final List<Checkpoint> kept = new ArrayList<>();
  private long gapNanos = LEAST_GAP_NANOS;
  private long lastTryNanos;
  private long spentNanos;
  private long lastCostNanos;

  /** Has one taken at every chance, whatever it costs. */
  boolean isEager;

  boolean isDue(long nanos) {
    return isEager || nanos - lastTryNanos >= gapNanos;
  }

  /** Whether going back to here would mean running again for long. */
  boolean isOverdue(long nanos) {
    return nanos - last().position.nanos
        > Math.max(5 * LEAST_GAP_NANOS, RUN_PER_COST * lastCostNanos);
  }

  /**
   * Between two steps. If the machine cannot be saved just now, going back only takes longer.
   *
   * @param isNeeded whether it is worth any time that it takes
   */
  void take(List<Object> roots, Position position, boolean isNeeded) {
    long startNanos = System.nanoTime();
    lastTryNanos = position.nanos;
    long leftNanos = (long) (MOST_COST_PER_RUN * position.nanos) - spentNanos;
    long mostNanos = isNeeded || isEager ? Long.MAX_VALUE : Math.max(LEAST_GAP_NANOS, leftNanos);
    int expected = kept.isEmpty() ? 0 : last().snapshot.size();
    try {
      kept.add(
          new Checkpoint(position, Snapshot.of(roots, shapes, expected, mostBytes / 2, mostNanos)));
      lastCostNanos = System.nanoTime() - startNanos;
      gapNanos = Math.max(LEAST_GAP_NANOS, RUN_PER_COST * lastCostNanos);
    } catch (Snapshot.RefusedException | OutOfMemoryError e) {
      if (kept.isEmpty()) {
        throw new IllegalStateException("a machine that has not begun cannot be saved", e);
      }
      gapNanos = Math.max(2 * gapNanos, RUN_PER_COST * (System.nanoTime() - startNanos));
    }
    spentNanos += System.nanoTime() - startNanos;
    while (kept.size() > MOST_KEPT || (kept.size() > 2 && bytes() > mostBytes)) {
      kept.remove(leastMissed(position.nanos));
    }
  }

  /** Puts the machine back to the last checkpoint before {@code moment}, or else to its start. */
  Position restore(Machine machine, Moment moment) {
    while (kept.size() > 1 && !last().position.moment.isBefore(moment)) {
      kept.remove(kept.size() - 1);
    }
    Map<Class<?>, Object> services = machine.services();
    last().snapshot.restore();
    services.forEach(
        (type, service) -> {
          if (Shapes.isOutside(type)) {
            keep(machine, type, service);
          }
        });
    lastTryNanos = last().position.nanos;
    return last().position;
  }

  /** All but the first, which holds none of the program's objects. */
  void dropAll() {
    kept.subList(Math.min(1, kept.size()), kept.size()).clear();
  }

  private static <T> void keep(Machine machine, Class<T> type, Object service) {
    machine.service(type, unused -> type.cast(service));
  }

  private Checkpoint last() {
    return kept.get(kept.size() - 1);
  }

  private long bytes() {
    return kept.stream().mapToLong(checkpoint -> checkpoint.snapshot.bytes()).sum();
  }

  /** The one that would leave the smallest gap, for how long ago it is. */
  private int leastMissed(long nowNanos) {
    int best = 1;
    double least = Double.MAX_VALUE;
    for (int i = 1; i < kept.size() - 1; i++) {
      long before = kept.get(i - 1).position.nanos;
      long after = kept.get(i + 1).position.nanos;
      double loss = (double) (after - before) / (nowNanos - after + gapNanos);
      if (loss < least) {
        least = loss;
        best = i;
      }
    }
    return best;
  }
}
