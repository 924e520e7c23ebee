package dev.gmpgo.engine.debug.history;

import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Who holds each mutex of one machine. It is part of that machine's state, and goes back with it.
 */
public final class LockHolders extends SyncEvents<G> {
  private final Map<Object, List<G>> byLock = new IdentityHashMap<>();
  private final Timeline timeline;

  LockHolders(Timeline timeline) {
    this.timeline = timeline;
  }

  /** More than one only if they are readers. */
  public List<G> of(Object mutex) {
    return byLock.getOrDefault(mutex, List.of());
  }

  @Override
  public void locked(G g, Object mutex, boolean shared) {
    byLock.computeIfAbsent(mutex, unused -> new ArrayList<>(1)).add(g);
  }

  /** Any goroutine may unlock. One that holds nothing is taken to free the earliest holder. */
  @Override
  public void unlocked(G g, Object mutex, boolean shared) {
    List<G> holders = byLock.get(mutex);
    if (holders != null && holders.size() > 1) {
      holders.remove(Math.max(0, holders.indexOf(g)));
    } else {
      byLock.remove(mutex);
    }
  }

  /** Only a listener hears what an atomic operation writes. */
  @Override
  public void accessedAtomically(G g, Object object, long slot, boolean writes) {
    if (writes) {
      timeline.writtenByNative((Goroutine) g, object, (int) slot, 1);
    }
  }
}
