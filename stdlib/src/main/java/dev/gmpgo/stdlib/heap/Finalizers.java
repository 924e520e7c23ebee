package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Allocation;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The calls that wait for an object to be unreachable, and are then given it.
 *
 * <p>The table holds the objects. For the length of a collection it is left to a {@link Keeper}.
 * Meanwhile all that the objects refer to is held, which gives Go's order: if one points to
 * another, its finalizer runs a collection earlier.
 */
final class Finalizers {
  final CallQueue due = new CallQueue("runtime.runFinalizers");

  /** By object. {@link FinalizerCalls} makes the calls. */
  private Map<Address, Closure> table = new LinkedHashMap<>();

  /** Returns false if the object has one already. */
  synchronized boolean add(Address object, Closure call) {
    return table.putIfAbsent(object, call) == null;
  }

  synchronized void remove(Address object) {
    table.remove(object);
  }

  synchronized List<Closure> calls() {
    return new ArrayList<>(table.values());
  }

  synchronized int count() {
    return table.size();
  }

  /** Has the JVM collect, and makes the finalizers of what it finds due. */
  @SuppressWarnings("ReachabilityFenceUsage") // Nothing before it can throw.
  synchronized void collect() {
    if (table.isEmpty()) {
      System.gc();
      return;
    }
    List<@Nullable Object> held = new ArrayList<>();
    List<List<Reference<Object>>> partsOfEach = watchParts(held);
    collectWithoutTable();
    Reference.reachabilityFence(held);

    Iterator<List<Reference<Object>>> parts = partsOfEach.iterator();
    for (Iterator<Closure> calls = table.values().iterator(); calls.hasNext(); ) {
      Closure call = calls.next();
      if (parts.next().stream().allMatch(part -> part.refersTo(null))) {
        calls.remove();
        due.add(call);
      }
    }
  }

  /** Has the JVM collect as if no object had a finalizer, and loses none of them. */
  synchronized void collectWithoutTable() {
    Keeper<Map<Address, Closure>> keeper = letGo();
    System.gc();
    Map<Address, Closure> kept = keeper.takeBack();
    table = kept != null ? kept : table;
  }

  // These two are methods of their own, so that no local of the JVM's outlives them.

  private List<List<Reference<Object>>> watchParts(List<@Nullable Object> held) {
    List<List<Reference<Object>>> partsOfEach = new ArrayList<>();
    for (Map.Entry<Address, Closure> entry : table.entrySet()) {
      Allocation allocation = new Allocation(entry.getKey());
      held.addAll(allocation.referents());
      held.add(FinalizerCalls.functionOf(entry.getValue()));
      List<Reference<Object>> parts = new ArrayList<>(1);
      for (Object part : allocation.parts()) {
        parts.add(new WeakReference<>(part));
      }
      partsOfEach.add(parts);
    }
    return partsOfEach;
  }

  private Keeper<Map<Address, Closure>> letGo() {
    Keeper<Map<Address, Closure>> keeper = new Keeper<>(table);
    table = new LinkedHashMap<>();
    return keeper;
  }
}
