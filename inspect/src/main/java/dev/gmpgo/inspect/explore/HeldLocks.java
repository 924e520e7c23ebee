package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GLocal;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Explains the deadlock of an ordinary run. To cost that run next to nothing, each goroutine keeps
 * its own list of the locks that it holds, and threads share nothing.
 */
public final class HeldLocks extends SyncEvents<G> {
  /** Bounds a list whose locks are all unlocked by others. */
  private static final int MOST_HELD = 8;

  private static final class Held {
    final @Nullable Object[] locks = new Object[MOST_HELD];
    int count;
  }

  private final GLocal<Held> heldBy = new GLocal<>();

  /** Locks that were unlocked by a goroutine that had not listed them, so that lists may err. */
  private final Set<Object> uncertain =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  @Override
  public void locked(G g, Object mutex, boolean shared) {
    Held held = heldBy.get(g);
    if (held == null) {
      held = new Held();
      heldBy.set(g, held);
    }
    if (held.count < MOST_HELD) {
      held.locks[held.count++] = mutex;
    }
  }

  @Override
  public void unlocked(G g, Object mutex, boolean shared) {
    Held held = heldBy.get(g);
    if (held != null) {
      for (int i = held.count - 1; i >= 0; i--) {
        if (held.locks[i] == mutex) {
          held.locks[i] = held.locks[--held.count];
          held.locks[held.count] = null;
          return;
        }
      }
    }
    uncertain.add(mutex);
  }

  /** Who waits for whom in a machine that has ended in deadlock, as text to follow Go's. */
  public String explain(Machine machine, Sources sources) {
    List<Goroutine> all = new ArrayList<>();
    Holders holders = new Holders();
    for (G g : machine.runtime().goroutines()) {
      all.add((Goroutine) g);
      Held held = heldBy.get(g);
      if (held != null) {
        for (int i = 0; i < held.count; i++) {
          holders.add(held.locks[i], (Goroutine) g);
        }
      }
    }
    Waits waits = new Waits(all, ParkingLot.of(machine.runtime()).waiters(), holders, sources);
    return waits.count() == 0 ? "" : "\ngmpgo: who waits for whom\n\n" + waits.explain();
  }

  private final class Holders implements Evidence {
    private final IdentityHashMap<@Nullable Object, List<Blocker>> byLock = new IdentityHashMap<>();

    void add(@Nullable Object lock, Goroutine g) {
      byLock
          .computeIfAbsent(lock, unused -> new ArrayList<>())
          .add(new Blocker(g, Relation.HOLDS, null));
    }

    @Override
    public List<Blocker> holders(Object lock) {
      return uncertain.contains(lock) ? List.of() : byLock.getOrDefault(lock, List.of());
    }
  }
}
