package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Allocation;
import dev.gmpgo.vm.memory.Families.Family;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.ReadsFrames;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.type.Storage;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parts of package runtime that concern the collector. */
@Untouched
public final class MemoryNatives {
  /** Go packs smaller objects together if they hold no pointers, and then checks less. */
  private static final int TINY_BYTES = 16;

  private MemoryNatives() {}

  @Parks
  @ReadsFrames
  public static boolean collect(Context context, boolean isAsked) {
    Collector collector = Collector.of(context);
    boolean isPutOff = isAsked && !collector.isObserved();
    if (isAsked) {
      Heap.of(context.machine).noteCollection(context.m.runtime().wallNanos(), isPutOff);
    }
    if (isPutOff) {
      collector.forgetDeadUnlessDebugged(context.g);
      return false;
    } else if (context.m.runtime().isSimulated()) {
      collector.collect(); // All its Ms take turns on this thread.
      return false;
    }
    context.m.stopTheWorld(collector::collect);
    return true;
  }

  public static void startRunners(Context context) {
    Collector.of(context).startRunners(context.m::spawn);
  }

  public static int callsDue(Context context) {
    return Collector.of(context).callsDue();
  }

  @Parks
  @Does(Effect.YIELDS)
  public static boolean giveWay(Context context) {
    return context.yieldProcessor();
  }

  public static @Nullable Closure nextFinalizer(Context context) {
    return next(context, Collector.of(context).finalizers.due);
  }

  public static @Nullable Closure nextCleanup(Context context) {
    return next(context, Collector.of(context).cleanups.due);
  }

  @SuppressWarnings("ReachabilityFenceUsage") // The Go caller chooses the place.
  public static void KeepAlive(@Nullable Iface value) {
    Reference.reachabilityFence(value);
  }

  public static boolean setFinalizer(
      Context context, @Nullable Iface object, @Nullable Iface finalizer) {
    if (object == null) {
      throw Faults.fatal("runtime.SetFinalizer: first argument is nil");
    } else if (object.type.kind != TypeKind.POINTER) {
      throw Faults.fatal(
          "runtime.SetFinalizer: first argument is " + object.type + ", not pointer");
    }
    Address address = Address.of(object.ref, object.type.elem());
    if (address == null) {
      throw Faults.fatal("runtime.SetFinalizer: pointer not in allocated block");
    } else if (object.type.elem().storage().sizeBytes == 0) {
      return false; // In Go all such variables are one, which stays.
    }
    Collector collector = Collector.of(context);
    if (finalizer == null) {
      collector.finalizers.remove(address);
      return false;
    }
    Closure call = FinalizerCalls.bind(context.machine.image(), object, finalizer);
    if (!collector.finalizers.add(address, call)) {
      throw Faults.fatal("runtime.SetFinalizer: finalizer already set");
    }
    collector.watcher();
    collector.orderCallsAfter(context.g);
    return collector.pace.charge(new Allocation(address).sizeBytes());
  }

  /** The function and the pointer to its argument are only checked: {@code call} has them both. */
  public static @Nullable Object addCleanup(
      Context context, Iface pointer, Closure call, Iface function, Iface argument) {
    context.setWord(1, false);
    Storage storage = pointer.type.elem().storage();
    Address address = Objects.requireNonNull(Address.of(pointer.ref, pointer.type.elem()));
    Address target = targetOf(argument);
    if (address.equals(target)) {
      throw Faults.panic("runtime.AddCleanup: ptr is equal to arg, cleanup will never run");
    } else if (storage.sizeBytes == 0) {
      return null;
    }
    Allocation watched = new Allocation(address);
    if (watched.isTargetOf(target) && (storage.hasPointers || storage.sizeBytes >= TINY_BYTES)) {
      throw Faults.panic("runtime.AddCleanup: ptr is within arg, cleanup will never run");
    } else if (captures((Closure) function.ref, watched)) {
      throw Faults.panic(
          "runtime.AddCleanup: cleanup function closes over ptr, cleanup will never run");
    }
    Collector collector = Collector.of(context);
    Watcher watcher = collector.watcher();
    collector.orderCallsAfter(context.g);
    context.setWord(1, watcher == null && collector.pace.charge(0));
    Family family = Addresses.memory(context.machine).families.around(address);
    return collector.cleanups.add(
        watched, family, call, watcher == null ? null : watcher.collected);
  }

  public static void stopCleanup(Context context, @Nullable Object registration) {
    if (registration instanceof Cleanups.Cleanup cleanup) {
      Collector.of(context).cleanups.remove(cleanup);
    }
  }

  public static long measureHeap(Context context, @Writes Slice pauses, @Writes Slice ends) {
    Heap.Usage usage = Heap.of(context.machine).measure(context.machine, pauses, ends);
    context.setWord(1, usage.reserved());
    context.setWord(2, usage.allocated());
    context.setWord(3, usage.cycles());
    context.setWord(4, usage.asked());
    context.setWord(5, usage.pauseNanos());
    context.setWord(6, Cycles.ageNanos(context.machine.runtime()));
    return usage.used();
  }

  private static @Nullable Closure next(Context context, CallQueue queue) {
    Closure call = queue.next();
    if (context.m.syncEvents != null) {
      context.m.syncEvents.acquire(context.g, Collector.of(context), 0);
    }
    return call;
  }

  /** What the variable behind a pointer holds, if that is a pointer too. */
  private static @Nullable Address targetOf(Iface variable) {
    return switch (variable.type.elem().kind) {
      case POINTER -> Address.of(contents(variable), variable.type.elem().elem());
      case UNSAFE_POINTER -> Address.from(contents(variable));
      default -> null;
    };
  }

  private static @Nullable Object contents(Iface variable) {
    return ((Pointer) Objects.requireNonNull(variable.ref)).getRef();
  }

  private static boolean captures(@Nullable Closure function, Allocation watched) {
    if (function != null && function.environment instanceof Struct captured) {
      String shape = captured.shape();
      for (int field = 0; field < shape.length(); field++) {
        if (Constant.Shape.isReference(shape.charAt(field))
            && watched.isTargetOf(captured.getRef(field))) {
          return true;
        }
      }
    }
    return false;
  }
}
