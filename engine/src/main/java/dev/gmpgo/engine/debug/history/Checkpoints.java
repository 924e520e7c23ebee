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

  /** While they are not, the gap is this or a share of the time so far, whichever is longer. */
  private static final long USUAL_GAP_NANOS = 600_000_000;

  private static final int TIME_PER_GAP = 18;

  // But it is kept between these multiples of what one costs.
  private static final double LEAST_GAP_PER_COST = 1.5;
  private static final int MOST_GAP_PER_COST = 20;

  private static final int MOST_KEPT = 12;

  private final long mostBytes = Runtime.getRuntime().maxMemory() / 4;
  private final Snapshots snapshots = new Snapshots();
  private final List<Checkpoint> kept = new ArrayList<>();
  private long gapNanos = LEAST_GAP_NANOS;
  private long lastTryNanos;
  private long lastCostNanos;
  private long spentNanos;

  /** Has one taken at every chance, whatever it costs. */
  boolean isEager;

  /**
   * On the way back to a moment somebody is waiting, so then one is due only if the way is long.
   */
  boolean isDue(long nanos, boolean isGoingBack) {
    return isEager || nanos - lastTryNanos >= (isGoingBack ? 2 : 1) * gapNanos;
  }

  /** Between two steps. If the machine cannot be saved just now, going back only takes longer. */
  void take(List<Object> roots, Position position) {
    long startNanos = System.nanoTime();
    lastTryNanos = position.nanos;
    try {
      kept.add(new Checkpoint(position, snapshots.take(roots, mostBytes / 2)));
      // One may be slow for a new lineage or for the JVM's collector, and the next not.
      gapNanos =
          gapFor(Math.min(snapshots.recurringNanos(), lastCostNanos), position.nanos + spentNanos);
      lastCostNanos = snapshots.recurringNanos();
    } catch (Snapshots.RefusedException | OutOfMemoryError e) {
      if (kept.isEmpty()) {
        throw new IllegalStateException("a machine that has not begun cannot be saved", e);
      }
      snapshots.forget();
      gapNanos = Math.max(2 * gapNanos, MOST_GAP_PER_COST * (System.nanoTime() - startNanos));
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
    snapshots.restore(last().snapshot);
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
    snapshots.forget();
  }

  private static long gapFor(long costNanos, long nanosSoFar) {
    long wanted = Math.max(USUAL_GAP_NANOS, nanosSoFar / TIME_PER_GAP);
    long least = Math.max(LEAST_GAP_NANOS, (long) (LEAST_GAP_PER_COST * costNanos));
    return Math.max(least, Math.min(wanted, MOST_GAP_PER_COST * costNanos));
  }

  private static <T> void keep(Machine machine, Class<T> type, Object service) {
    machine.service(type, unused -> type.cast(service));
  }

  private Checkpoint last() {
    return kept.get(kept.size() - 1);
  }

  private long bytes() {
    long bytes = 0;
    for (int i = 1; i < kept.size(); i++) {
      bytes += kept.get(i).snapshot.bytesBeyond(kept.get(i - 1).snapshot);
    }
    return bytes;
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
