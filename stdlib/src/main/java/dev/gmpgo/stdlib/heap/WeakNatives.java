package dev.gmpgo.stdlib.heap;

import dev.gmpgo.stdlib.heap.Anchors.Anchor;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Allocation;
import dev.gmpgo.vm.memory.Conversion;
import dev.gmpgo.vm.memory.Families;
import dev.gmpgo.vm.memory.Families.Family;
import dev.gmpgo.vm.memory.WeakAddress;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Str;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Packages weak and unique. The second result of a native says whether a collection is due. */
@Untouched
public final class WeakNatives {
  private WeakNatives() {}

  @SuppressWarnings("ReachabilityFenceUsage") // Nothing before it can throw.
  public static Object weaken(Context context, Iface pointer) {
    Collector collector = Collector.of(context);
    Address address = Objects.requireNonNull(Address.of(pointer.ref, pointer.type.elem()));
    Type type = pointer.type.elem();
    Families families = Addresses.memory(context.machine).families;
    WeakAddress made = collector.weakPointers.make(address);
    boolean needsAnchor =
        !Address.tieParts(Objects.requireNonNull(pointer.ref), type)
            || (families.mayBeHeldByArray(address) && collector.weakPointers.find(made) == null);
    if (needsAnchor) {
      return anchor(context, collector, address, type, families.around(address));
    }
    WeakAddress known = collector.weakPointers.intern(made);
    context.setWord(1, known == made && collector.pin(address));
    Reference.reachabilityFence(pointer);
    return known;
  }

  private static Anchor anchor(
      Context context, Collector collector, Address address, Type type, @Nullable Family family) {
    Anchor known = collector.anchors.find(address, type);
    collector.watcher(); // Only a collection lets go of the target.
    context.setWord(1, known == null && collector.pace.charge(new Allocation(address).sizeBytes()));
    return known != null ? known : collector.anchors.add(address, type, family);
  }

  public static @Nullable Iface strengthen(Context context, Object weak, Iface pointerType) {
    Address target = weak instanceof Anchor anchor ? anchor.target : ((WeakAddress) weak).address();
    Conversion conversion = new Conversion(Addresses.memory(context.machine), Str.EMPTY);
    return new Iface(pointerType.type, 0, conversion.pointer(target, pointerType.type.elem()));
  }

  public static Iface canonical(Context context, Iface pointer) {
    Collector collector = Collector.of(context);
    Type type = pointer.type.elem();
    Object variable = Objects.requireNonNull(pointer.ref);
    Object known = collector.uniqueValues.find(variable, type);
    Object kept = known != null ? known : collector.uniqueValues.add(variable, type);
    context.setWord(
        1, known == null && collector.pin(Objects.requireNonNull(Address.of(kept, type))));
    return new Iface(pointer.type, 0, kept);
  }
}
