package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.runtime.timer.Timer;
import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Judges which goroutines are blocked for good in a run that was stopped while others lived on.
 *
 * <p>A blocked goroutine has hope if what it waits on can be reached from a global, a timer, or a
 * goroutine that is not blocked or itself has hope. Two kinds lose it by waiting through the whole
 * second half of the steps: one behind a lock that is held in a cycle or by the dead; and, once
 * main has long returned, one that only goroutines going round and round could have woken.
 */
final class Leaks {
  /** With this many operations in the second half, a goroutine has shown what it does. */
  private static final int ROUTINE_OPERATIONS = 200;

  /** Stands for the far end of a socket or a pipe, which any goroutine that has hope may use. */
  private static final String PEER = "peer";

  private final Machine machine;
  private final List<Timer> timers;
  private final Map<G, Object> awaited;
  private final List<Goroutine> all = new ArrayList<>();

  /** What each blocked goroutine waits on. */
  private final Map<Goroutine, List<?>> blocked = new LinkedHashMap<>();

  private final Set<Goroutine> doomed = new HashSet<>();

  Leaks(Machine machine, List<Timer> timers) {
    this.machine = machine;
    this.timers = timers;
    this.awaited = ParkingLot.of(machine.runtime()).waiters();
    for (G g : machine.runtime().goroutines()) {
      all.add((Goroutine) g);
      List<?> objects = waitsOn(g);
      if (objects != null) {
        blocked.put((Goroutine) g, objects);
      }
    }
  }

  /**
   * Returns those that are blocked for good.
   *
   * @param ranLong whether the run used all its steps
   * @param mainLongGone whether main returned in the first half of them
   */
  List<Goroutine> doomed(
      Evidence evidence, Sources sources, boolean ranLong, boolean mainLongGone) {
    if (ranLong) {
      List<Goroutine> idle = new ArrayList<>();
      for (Goroutine g : blocked.keySet()) {
        if (!Strand.of(g).hasRunLate) {
          idle.add(g);
        }
      }
      Waits longWaits = new Waits(idle, awaited, evidence, sources);
      for (Goroutine g : idle) {
        if (longWaits.isBehindDeadHolder(g)) {
          doomed.add(g);
        }
      }
      if (mainLongGone && !idle.isEmpty()) {
        doomed.addAll(hopeless(idle, /* countsRoutine= */ false));
      }
    }
    doomed.addAll(hopeless(new ArrayList<>(blocked.keySet()), /* countsRoutine= */ true));
    return all.stream().filter(doomed::contains).toList();
  }

  /**
   * Returns those that go round a select for good, since nobody else can reach its channels. Only
   * for a run that used all its steps, after {@link #doomed}.
   */
  List<Goroutine> restless() {
    List<Goroutine> watchful = new ArrayList<>();
    for (Goroutine g : all) {
      Vigil vigil = Strand.of(g).vigil;
      if (vigil != null && vigil.select() != null && !doomed.contains(g)) {
        watchful.add(g);
        blocked.put(g, vigil.channels());
      }
    }
    if (!watchful.isEmpty()) {
      watchful.retainAll(
          new HashSet<>(hopeless(new ArrayList<>(blocked.keySet()), /* countsRoutine= */ true)));
    }
    return watchful;
  }

  private List<Goroutine> hopeless(List<Goroutine> suspects, boolean countsRoutine) {
    List<Goroutine> left = new ArrayList<>(suspects);
    left.removeAll(doomed);
    if (left.isEmpty()) {
      return left;
    }
    Set<Goroutine> suspected = new HashSet<>(suspects);
    List<Object> roots = new ArrayList<>(timers);
    for (Goroutine g : all) {
      if (!suspected.contains(g)
          && (countsRoutine || Strand.of(g).lateOperations < ROUTINE_OPERATIONS)) {
        roots.add(g);
      }
    }
    // Even with nobody left to run, a signal can start a goroutine.
    if (countsRoutine || !roots.isEmpty()) {
      roots.add(machine.globals());
    }
    Reachability reach = new Reachability();
    while (!roots.isEmpty()) {
      for (Object root : roots) {
        reach.addRoot(root);
      }
      roots.clear();
      List<Goroutine> still = new ArrayList<>();
      for (Goroutine g : left) {
        if (reachesAny(reach, blocked.getOrDefault(g, List.of()))) {
          roots.add(g);
        } else {
          still.add(g);
        }
      }
      left = still;
    }
    return left;
  }

  private static boolean reachesAny(Reachability reach, List<?> objects) {
    for (Object object : objects) {
      if (object == PEER || reach.includes(object)) {
        return true;
      }
    }
    return false;
  }

  /** Null unless it takes another goroutine to end the wait, and it is known how one could. */
  private @Nullable List<?> waitsOn(G g) {
    Object value = awaited.get(g);
    List<Chan> channels = Strand.of(g).channels;
    return switch (g.waitReason()) {
      case CHAN_SEND, CHAN_RECEIVE, SELECT -> expectsNoTick(channels) ? channels : null;
      case CHAN_SEND_NIL, CHAN_RECEIVE_NIL -> List.of();
      case IO_WAIT -> Quarantine.hasWorld(machine) ? List.of(PEER) : null;
      // A main that ends so means to wait for ever.
      case SELECT_NO_CASES -> g.id() == 1 ? null : List.of();
      default -> value == null ? null : List.of(value);
    };
  }

  private static boolean expectsNoTick(List<Chan> channels) {
    for (Chan chan : channels) {
      if (chan.expectsTick()) {
        return false;
      }
    }
    return !channels.isEmpty();
  }
}
