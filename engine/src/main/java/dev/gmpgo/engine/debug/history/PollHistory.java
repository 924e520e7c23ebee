package dev.gmpgo.engine.debug.history;

import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.netpoll.PollLog;
import dev.gmpgo.runtime.netpoll.Poller;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import java.nio.channels.SelectionKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the host's poller has answered. The host stays as the furthest pass has left it, while the
 * waiters and deadlines of the poller's places are the machine's, and go back with it.
 *
 * <p>Within steps, every pass deals with the host equally often, so a count names each dealing. The
 * waits between two steps depend on real time, and only those that found something are kept.
 */
final class PollHistory implements PollLog {
  private record Ready(PollDesc place, int operations) {}

  private final BooleanSupplier isInRealCall;
  private final Set<PollDesc> places = new LinkedHashSet<>();
  private final Map<Long, List<Ready>> polls = new HashMap<>();
  private final Map<Long, Integer> operations = new HashMap<>();
  private final Map<Long, List<List<Ready>>> waitsBeforeStep = new HashMap<>();
  private @Nullable Poller poller;

  /** How many dealings the present pass has had. */
  long position;

  private long furthest;

  /** The step that is running or is next, and the latest that any pass has begun. */
  private long step;

  private long latestBegun;
  private int waitsDone;

  // Of the real poll or wait in progress.
  private boolean isWaiting;
  private @Nullable List<Ready> answer;

  /** What a real call of the outside does to the poller is made only once anyway. */
  PollHistory(BooleanSupplier isInRealCall) {
    this.isInRealCall = isInRealCall;
  }

  /** After a real call of the outside. Returns whether that has made the poller. */
  boolean adopt(GoRuntime runtime) {
    if (poller == null && runtime.network() instanceof Poller made) {
      poller = made;
      made.keepLog(this);
      return true;
    }
    return false;
  }

  /** In place of that call, when it is repeated. */
  void reinstall(GoRuntime runtime) {
    if (poller != null) {
      runtime.useNetwork(poller);
    }
  }

  /** They are reached through descriptors, which a checkpoint does not look into. */
  List<PollDesc> places() {
    return List.copyOf(places);
  }

  /** Before a checkpoint is restored, which knows nothing of what was made after it. */
  void reset() {
    places.forEach(PollDesc::reset);
    if (poller != null) {
      poller.reset();
    }
  }

  void awaitStep(long next) {
    step = next;
    waitsDone = 0;
  }

  void noteBegun(long begun) {
    latestBegun = Math.max(latestBegun, begun);
  }

  /** For a run that has ended at a moment when it had no poller. */
  void closeUnlessUsedBy(GoRuntime runtime) {
    if (poller != null && runtime.network() == null) {
      poller.close();
    }
  }

  @Override
  public void changing(PollDesc place) {
    places.add(place);
  }

  @Override
  public int operation(int asked) {
    if (isRepeat()) {
      return operations.getOrDefault(position, SelectionKey.OP_READ);
    } else if (asked != SelectionKey.OP_READ) {
      operations.put(position, asked);
    }
    return asked;
  }

  @Override
  public boolean isRepeat() {
    if (isInRealCall.getAsBoolean()) {
      return false;
    }
    boolean isRepeat = ++position <= furthest;
    furthest = Math.max(furthest, position);
    return isRepeat;
  }

  @Override
  public boolean repeatsPoll(List<G> found) {
    if (isRepeat()) {
      deliver(polls.getOrDefault(position, List.of()), found);
      return true;
    }
    isWaiting = false;
    answer = null;
    return false;
  }

  @Override
  public boolean repeatsWait(List<G> found) {
    List<List<Ready>> waits = waitsBeforeStep.getOrDefault(step, List.of());
    if (waitsDone < waits.size()) {
      deliver(waits.get(waitsDone++), found);
      return true;
    }
    isWaiting = true;
    answer = null;
    return step <= latestBegun;
  }

  @Override
  public void found(PollDesc place, int ready) {
    List<Ready> all = answer;
    if (all == null) {
      all = new ArrayList<>();
      answer = all;
      if (isWaiting) {
        waitsBeforeStep.computeIfAbsent(step, unused -> new ArrayList<>()).add(all);
        waitsDone++;
      } else {
        polls.put(position, all);
      }
    }
    all.add(new Ready(place, ready));
  }

  private static void deliver(List<Ready> answers, List<G> found) {
    for (Ready ready : answers) {
      ready.place.collectAgain(ready.operations, found);
    }
  }
}
