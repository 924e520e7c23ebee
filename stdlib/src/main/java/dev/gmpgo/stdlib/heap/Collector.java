package dev.gmpgo.stdlib.heap;

import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.AwaitingCollection;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Allocation;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One machine's registrations, and the collections that settle them. */
final class Collector implements AwaitingCollection {
  /** A JVM may also have been told to ignore every request. */
  private static final int MOST_TRIES = 20;

  /**
   * A longer chain of dead weak targets, with and without anchors, waits for the next collection.
   */
  private static final int MOST_ROUNDS = 3;

  private static final long RETRY_NANOS = 1_000_000;

  final Machine machine;
  final Finalizers finalizers = new Finalizers();
  final Cleanups cleanups = new Cleanups();
  final WeakPointers weakPointers = new WeakPointers();
  final Anchors anchors = new Anchors();
  final UniqueValues uniqueValues = new UniqueValues();
  final DeadSlots deadSlots = new DeadSlots();
  final Pace pace;
  final @Nullable SyncEvents<G> syncEvents;

  volatile long lastCollectedNanos = System.nanoTime();

  /** On a simulated host, what only a collection may take away. */
  private final List<Object> pinned = new ArrayList<>();

  /** It has survived the last collection, and so is old: only a full one takes it. */
  private Object canary = new Object();

  private Collector(Machine machine, @Nullable SyncEvents<G> syncEvents) {
    this.machine = machine;
    this.syncEvents = syncEvents;
    pace = new Pace(machine.runtime().isSimulated());
  }

  static Collector of(Context context) {
    return context.machine.service(
        Collector.class, machine -> new Collector(machine, context.m.syncEvents));
  }

  @Override
  public List<Closure> calls() {
    List<Closure> calls = finalizers.calls();
    calls.addAll(cleanups.calls());
    return calls;
  }

  /** Null on a simulated host. */
  @Nullable Watcher watcher() {
    return machine.runtime().isSimulated()
        ? null
        : machine.service(Watcher.class, unused -> Watcher.start(this));
  }

  /**
   * Keeps a seeded run from seeing when the JVM collects an object. Returns whether a collection is
   * due.
   */
  boolean pin(Address address) {
    if (!machine.runtime().isSimulated()) {
      return false;
    }
    Allocation allocation = new Allocation(address);
    pinned.add(allocation.parts().get(0));
    return pace.charge(allocation.sizeBytes());
  }

  /** Whether the program could tell if a collection were left out. */
  boolean isObserved() {
    return finalizers.count() > 0
        || cleanups.count() > 0
        || weakPointers.exist()
        || anchors.count() > 0;
  }

  /** No goroutine may be running. Returns whether it has made any call due. */
  boolean collect() {
    if (machine.stepper != null) {
      machine.stepper.collecting();
    }
    machine.runtime().forEachGoroutine(g -> forgetDead((Goroutine) g));
    for (Context context : machine.contexts()) {
      context.forgetResults();
    }
    int waiting = finalizers.count() + cleanups.count();
    // A weak target that has just gone may be all that led to an anchor's.
    for (int round = 0; round < MOST_ROUNDS; round++) {
      long aliveBefore = anchors.count() > 0 ? weakPointers.countAlive() : 0;
      collectOnce();
      if (anchors.count() == 0 || weakPointers.countAlive() == aliveBefore) {
        break;
      }
    }
    cleanups.checkAll();
    weakPointers.forgetAllCollected();
    int survivors = finalizers.count() + cleanups.count();
    pace.restart(survivors + pinned.size() + anchors.count());
    orderCalls();
    lastCollectedNanos = System.nanoTime();
    return survivors < waiting;
  }

  @SuppressWarnings("ReachabilityFenceUsage") // A failure before it ends the program.
  private void collectOnce() {
    List<Address> heldByParts = anchors.findHeldByParts(this::collectOnTrial);
    List<Reference<Object>> unpinned = unpin();
    anchors.during(() -> insistOn(finalizers::collect));
    Reference.reachabilityFence(heldByParts);
    for (Reference<Object> reference : unpinned) {
      Object survivor = reference.get();
      if (survivor != null) {
        pinned.add(survivor);
      }
    }
  }

  /** For a collection that is put off. A debugger is not told of it, and so must lose nothing. */
  void forgetDeadUnlessDebugged(Goroutine g) {
    if (machine.stepper == null) {
      deadSlots.clear(g);
    }
    machine.addresses().release(g);
  }

  private void forgetDead(Goroutine g) {
    deadSlots.clear(g);
    machine.addresses().release(g);
  }

  /**
   * Tells the race detector that the calls which are due follow all that the goroutines have done,
   * as Go does. None may be running.
   */
  void orderCalls() {
    if (syncEvents != null) {
      machine.runtime().forEachGoroutine(this::orderCallsAfter);
    }
  }

  void orderCallsAfter(G g) {
    if (syncEvents != null) {
      syncEvents.release(g, this, 0);
    }
  }

  int callsDue() {
    return finalizers.due.size() + cleanups.due.size();
  }

  /** Gives {@code starter} the goroutines that the calls which are due need. */
  void startRunners(Consumer<Goroutine> starter) {
    for (CallQueue queue : List.of(finalizers.due, cleanups.due)) {
      if (queue.claimRunner()) {
        starter.accept(machine.newGoroutine(machine.image().function(queue.runner).asValue()));
      }
    }
  }

  @SuppressWarnings("ReachabilityFenceUsage") // A failure before it ends the program.
  private void collectOnTrial() {
    List<@Nullable Object> held = new ArrayList<>();
    weakPointers.addTargetsTo(held);
    uniqueValues.addValuesTo(held);
    insistOn(finalizers::collectWithoutTable);
    Reference.reachabilityFence(held);
  }

  /** HotSpot drops a {@code System.gc} while any thread is in a critical native, such as zlib. */
  private void insistOn(Runnable collection) {
    Reference<Object> witness = replaceCanary();
    collection.run();
    for (int tries = 1; !witness.refersTo(null) && tries < MOST_TRIES; tries++) {
      LockSupport.parkNanos(RETRY_NANOS);
      collection.run();
    }
  }

  private Reference<Object> replaceCanary() {
    Reference<Object> witness = new WeakReference<>(canary);
    canary = new Object();
    return witness;
  }

  private List<Reference<Object>> unpin() {
    List<Reference<Object>> unpinned = new ArrayList<>();
    for (Object object : pinned) {
      unpinned.add(new WeakReference<>(object));
    }
    pinned.clear();
    return unpinned;
  }
}
