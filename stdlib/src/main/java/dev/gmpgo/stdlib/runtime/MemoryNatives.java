package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Values;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** The parts of package runtime that concern the collector. */
@Untouched
public final class MemoryNatives {
  private MemoryNatives() {}

  public static void GC(Context context) {
    for (Heap.Cleanup due : Heap.of(context.machine).collect(context.m.runtime().wallNanos())) {
      context.m.spawn(context.machine.newGoroutine(due.call));
    }
  }

  @SuppressWarnings("ReachabilityFenceUsage") // The Go caller chooses the place.
  public static void KeepAlive(@Nullable Iface value) {
    Reference.reachabilityFence(value);
  }

  public static void SetFinalizer(@Nullable Iface object, @Nullable Iface finalizer) {
    if (object == null) {
      throw Faults.fatal("runtime.SetFinalizer: first argument is nil");
    }
    if (object.type.kind != TypeKind.POINTER) {
      throw Faults.fatal(
          "runtime.SetFinalizer: first argument is " + object.type + ", not pointer");
    }
    if (finalizer != null && finalizer.type.kind != TypeKind.FUNC) {
      throw Faults.fatal(
          "runtime.SetFinalizer: second argument is " + finalizer.type + ", not a function");
    }
  }

  public static Object addCleanup(Context context, Iface pointer, Closure call) {
    Heap.Cleanup cleanup = new Heap.Cleanup(allocationOf(Values.nonNil(pointer.ref)), call);
    Heap.of(context.machine).add(cleanup);
    return cleanup;
  }

  public static void stopCleanup(Context context, @Nullable Object registration) {
    if (registration instanceof Heap.Cleanup cleanup) {
      Heap.of(context.machine).remove(cleanup);
    }
  }

  public static long measureHeap(Context context) {
    Heap heap = Heap.of(context.machine);
    Heap.Usage usage = heap.measure();
    context.setWord(1, usage.reserved());
    context.setWord(2, usage.everUsed());
    context.setWord(3, heap.collections());
    context.setWord(4, usage.lastCollectedWallNanos());
    return usage.used();
  }

  /** The object whose life a pointer shares. */
  private static Object allocationOf(Object pointer) {
    if (pointer instanceof FieldPointer field) {
      return field.owner;
    } else if (pointer instanceof ElementPointer element) {
      return element.array;
    }
    return pointer instanceof Slice array ? array.array : pointer;
  }
}
