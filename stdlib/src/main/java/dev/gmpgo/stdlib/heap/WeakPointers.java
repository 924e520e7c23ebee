package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.WeakAddress;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps one weak pointer for each address, so that two made from one pointer are equal. */
final class WeakPointers {
  private final Map<WeakAddress, WeakAddress> pointers = new HashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  WeakAddress make(Address address) {
    return new WeakAddress(address, collected);
  }

  /** The one to use in place of a new one, whose target the caller holds. */
  synchronized WeakAddress intern(WeakAddress made) {
    forgetCollected();
    WeakAddress known = pointers.putIfAbsent(made, made);
    return known != null ? known : made;
  }

  synchronized @Nullable WeakAddress find(WeakAddress made) {
    return pointers.get(made);
  }

  synchronized boolean exist() {
    return !pointers.isEmpty();
  }

  /** How many have not become nil. */
  synchronized long countAlive() {
    return pointers.keySet().stream().filter(pointer -> !pointer.refersTo(null)).count();
  }

  synchronized void addTargetsTo(List<@Nullable Object> held) {
    for (WeakAddress pointer : pointers.keySet()) {
      held.add(pointer.get());
    }
  }

  /** Does not wait to hear from the JVM. */
  synchronized void forgetAllCollected() {
    pointers.keySet().removeIf(pointer -> pointer.refersTo(null));
  }

  private void forgetCollected() {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      pointers.remove((WeakAddress) gone);
    }
  }
}
