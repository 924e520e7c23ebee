package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Allocation;
import dev.gmpgo.vm.memory.Families.Family;
import dev.gmpgo.vm.memory.WeakAddress;
import dev.gmpgo.vm.type.Type;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The weak pointers to, or into, variables with a part that cannot hold its owner: an array.
 *
 * <p>These hold their targets, except in a collection. Trial collections come before that one, and
 * free nothing: they find the targets whose variable has a reachable part, which are then held.
 */
final class Anchors {
  /** One such weak pointer. */
  static final class Anchor {
    private final Type type;

    /** Of the variable that the target lies in, if any. */
    private final @Nullable Family family;

    /** Null once it has been collected, and for the length of a collection. */
    volatile @Nullable Address target;

    private Anchor(Address target, Type type, @Nullable Family family) {
      this.family = family;
      this.target = target;
      this.type = type;
    }
  }

  /** A struct and its first field have one address. */
  private record Key(Address address, Type type) {}

  /** An anchor that has let go. */
  private record Watch(Anchor anchor, WeakAddress whole, List<Reference<Object>> parts) {
    boolean findsSurvivor() {
      return parts.stream().anyMatch(part -> !part.refersTo(null))
          || (anchor.family != null && anchor.family.survivor() != null);
    }
  }

  private final Map<Key, Anchor> anchors = new HashMap<>();

  synchronized @Nullable Anchor find(Address address, Type type) {
    return anchors.get(new Key(address, type));
  }

  /** Keeps one for each address, so that two made from one pointer are equal. */
  synchronized Anchor add(Address address, Type type, @Nullable Family family) {
    return anchors.computeIfAbsent(
        new Key(address, type), key -> new Anchor(address, type, family));
  }

  synchronized int count() {
    return anchors.size();
  }

  /**
   * The targets that may be alive. {@code trial} is a collection that nothing can see, so it keeps
   * what other weak pointers lead to: a target that is whole there may yet depend on a part.
   */
  synchronized List<Address> findHeldByParts(Runnable trial) {
    List<Address> held = new ArrayList<>();
    boolean mayFindMore = !anchors.isEmpty();
    while (mayFindMore) {
      mayFindMore = tryWithout(trial, held);
    }
    return held;
  }

  /** Makes a collection in which the anchors hold nothing. */
  synchronized void during(Runnable collection) {
    List<Watch> watches = new ArrayList<>();
    letGo(watches, false);
    collection.run();
    for (Watch watch : watches) {
      fasten(watch.anchor, watch.whole.address());
    }
  }

  /** Returns whether it has saved a target that was lost, which may lead to a part of another. */
  private boolean tryWithout(Runnable trial, List<Address> held) {
    List<Watch> watches = new ArrayList<>();
    Keeper<List<Address>> keeper = leaveToKeeper(watches);
    trial.run();
    List<Address> kept = keeper.takeBack();
    boolean hasSaved = false;
    for (int i = 0; i < watches.size(); i++) {
      Watch watch = watches.get(i);
      Address target = kept != null ? kept.get(i) : watch.whole.address();
      fasten(watch.anchor, target);
      if (target != null && watch.findsSurvivor()) {
        held.add(target);
        if (watch.anchor.family != null) {
          watch.anchor.family.readmit(target);
        }
        hasSaved |= watch.whole.refersTo(null);
      }
    }
    return hasSaved;
  }

  private void fasten(Anchor anchor, @Nullable Address target) {
    anchor.target = target;
    if (target != null) {
      anchors.put(new Key(target, anchor.type), anchor);
    }
  }

  // These two are methods of their own, so that no local of the JVM's outlives them.

  private Keeper<List<Address>> leaveToKeeper(List<Watch> watches) {
    return new Keeper<>(letGo(watches, true));
  }

  @SuppressWarnings("CanIgnoreReturnValueSuggester")
  private List<Address> letGo(List<Watch> watches, boolean watchesParts) {
    ReferenceQueue<Object> unheeded = new ReferenceQueue<>();
    List<Address> targets = new ArrayList<>();
    for (Map.Entry<Key, Anchor> entry : anchors.entrySet()) {
      Address target = entry.getKey().address;
      List<Reference<Object>> parts = new ArrayList<>();
      for (Object part : watchesParts ? new Allocation(target).parts() : List.of()) {
        parts.add(new WeakReference<>(part));
      }
      watches.add(new Watch(entry.getValue(), new WeakAddress(target, unheeded), parts));
      targets.add(target);
      entry.getValue().target = null;
    }
    anchors.clear();
    return targets;
  }
}
