package dev.gmpgo.stdlib.sync;

import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Covered;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Package sync/atomic. {@code at} is a {@link Pointer}, or one of the package's structs, whose only
 * field is the variable.
 *
 * <p>Every change is a compare-and-set. For the race detector it releases first, since it may be
 * observed at once, and a read acquires afterwards.
 */
@Untouched
public final class AtomicNatives {
  private static final long UINT32_BITS = 0xffff_ffffL;

  private AtomicNatives() {}

  @Synchronizes
  public static long loadWord(Context context, @Nullable Object at) {
    long value = word(at);
    acquire(context, at);
    return value;
  }

  @Synchronizes
  public static void storeWord(Context context, @Nullable Object at, long value) {
    overwrite(context, at);
    if (at instanceof Struct struct) {
      struct.setWordVolatile(0, value);
    } else {
      pointer(at).setWordVolatile(value);
    }
  }

  @Synchronizes
  public static long swapWord(Context context, @Nullable Object at, long value) {
    long old;
    do {
      old = word(at);
    } while (!replaceWord(context, at, old, value));
    return old;
  }

  @Synchronizes
  public static boolean casWord(Context context, @Nullable Object at, long old, long value) {
    return loadWord(context, at) == old && replaceWord(context, at, old, value);
  }

  @Synchronizes
  public static long andWord(Context context, @Nullable Object at, long mask) {
    long old;
    do {
      old = word(at);
    } while (!replaceWord(context, at, old, old & mask));
    return old;
  }

  @Synchronizes
  public static long orWord(Context context, @Nullable Object at, long mask) {
    long old;
    do {
      old = word(at);
    } while (!replaceWord(context, at, old, old | mask));
    return old;
  }

  @Synchronizes
  public static long addWord(Context context, @Nullable Object at, long delta) {
    long old;
    do {
      old = word(at);
    } while (!replaceWord(context, at, old, old + delta));
    return old + delta;
  }

  @Synchronizes
  public static long addInt32(Context context, @Nullable Object at, long delta) {
    long old;
    int sum;
    do {
      old = word(at);
      sum = (int) (old + delta);
    } while (!replaceWord(context, at, old, sum));
    return sum;
  }

  @Synchronizes
  public static long addUint32(Context context, @Nullable Object at, long delta) {
    long old;
    do {
      old = word(at);
    } while (!replaceWord(context, at, old, (old + delta) & UINT32_BITS));
    return (old + delta) & UINT32_BITS;
  }

  @Synchronizes
  public static @Nullable Object loadPointer(Context context, @Nullable Object at) {
    Object value = ref(at);
    acquire(context, at);
    return value;
  }

  @Synchronizes
  public static void storePointer(Context context, @Nullable Object at, @Nullable Object value) {
    overwrite(context, at);
    if (at instanceof Struct struct) {
      struct.setRefVolatile(0, value);
    } else {
      pointer(at).setRefVolatile(value);
    }
  }

  @Synchronizes
  public static @Nullable Object swapPointer(
      Context context, @Nullable Object at, @Nullable Object value) {
    Object old;
    do {
      old = ref(at);
    } while (!replaceRef(context, at, old, value));
    return old;
  }

  /** Two objects can be the same pointer, so it compares first and then swaps what it saw. */
  @Synchronizes
  public static boolean casPointer(
      Context context, @Nullable Object at, @Nullable Object old, @Nullable Object value) {
    Object seen;
    do {
      seen = loadPointer(context, at);
      if (!Equality.samePointer(seen, old)) {
        return false;
      }
    } while (!replaceRef(context, at, seen, value));
    return true;
  }

  @Synchronizes
  public static @Nullable Iface loadValue(Context context, @Nullable Struct holder) {
    return (Iface) loadPointer(context, holder);
  }

  @Synchronizes
  public static boolean replaceValue(
      Context context, Struct holder, @Nullable Iface seen, Iface value) {
    return replaceRef(context, holder, seen, value);
  }

  public static boolean typesDiffer(@Nullable Iface a, @Nullable Iface b) {
    return a != null && b != null && a.type != b.type;
  }

  private static Pointer pointer(@Nullable Object at) {
    return (Pointer) Values.nonNil(at);
  }

  private static long word(@Nullable Object at) {
    return at instanceof Struct struct ? struct.getWordVolatile(0) : pointer(at).getWordVolatile();
  }

  private static @Nullable Object ref(@Nullable Object at) {
    return at instanceof Struct struct ? struct.getRefVolatile(0) : pointer(at).getRefVolatile();
  }

  private static boolean replaceWord(Context context, @Nullable Object at, long old, long value) {
    beforeUpdate(context, at);
    boolean replaced =
        at instanceof Struct struct
            ? struct.casWord(0, old, value)
            : pointer(at).casWord(old, value);
    afterUpdate(context, at);
    return replaced;
  }

  private static boolean replaceRef(
      Context context, @Nullable Object at, @Nullable Object old, @Nullable Object value) {
    beforeUpdate(context, at);
    boolean replaced =
        at instanceof Struct struct ? struct.casRef(0, old, value) : pointer(at).casRef(old, value);
    afterUpdate(context, at);
    return replaced;
  }

  private static void beforeUpdate(Context context, @Nullable Object at) {
    SyncEvents<G> events = context.m.syncEvents;
    if (events == null) {
      return;
    } else if (Covered.isView(variable(at))) {
      accessed(events, context.m.current(), at, /* writes= */ true);
      events.release(context.m.current(), owner(at), slot(at));
    } else {
      events.update(context.m.current(), owner(at), slot(at));
    }
  }

  /** Not a read of its own, which would come after the release, and race with whoever saw that. */
  private static void afterUpdate(Context context, @Nullable Object at) {
    SyncEvents<G> events = context.m.syncEvents;
    if (events != null) {
      events.acquire(context.m.current(), owner(at), slot(at));
    }
  }

  private static void overwrite(Context context, @Nullable Object at) {
    SyncEvents<G> events = context.m.syncEvents;
    if (events != null) {
      accessed(events, context.m.current(), at, /* writes= */ true);
      events.overwrite(context.m.current(), owner(at), slot(at));
    }
  }

  private static void acquire(Context context, @Nullable Object at) {
    SyncEvents<G> events = context.m.syncEvents;
    if (events != null) {
      events.acquire(context.m.current(), owner(at), slot(at));
      accessed(events, context.m.current(), at, /* writes= */ false);
    }
  }

  /**
   * A view synchronises as its first variable, but is named itself here, since it may cover more.
   */
  private static void accessed(SyncEvents<G> events, G g, @Nullable Object at, boolean writes) {
    Pointer variable = variable(at);
    if (Covered.isView(variable)) {
      events.accessedAtomically(g, variable, 0, writes);
    } else {
      events.accessedAtomically(g, variable.owner(), variable.slot(), writes);
    }
  }

  private static Object owner(@Nullable Object at) {
    return variable(at).owner();
  }

  private static long slot(@Nullable Object at) {
    return variable(at).slot();
  }

  private static Pointer variable(@Nullable Object at) {
    return at instanceof Struct struct ? Address.ofField(struct, 0) : pointer(at);
  }
}
