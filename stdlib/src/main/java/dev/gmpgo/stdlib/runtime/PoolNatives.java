package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.stdlib.heap.Heap;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Values;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** {@code sync.Pool}. Putting a value happens before the Get that returns it, and no other. */
@Untouched
public final class PoolNatives {
  private static final int SHELF = 0;

  private PoolNatives() {}

  @Synchronizes
  public static void shelve(Context context, @Nullable Struct pool, @Nullable Iface value) {
    Shelf shelf = shelfOf(context, Values.nonNil(pool));
    if (value != null) {
      if (context.m.syncEvents != null) {
        context.m.syncEvents.release(context.m.current(), value, 0);
      }
      shelf.put(context.m.id(), value);
    }
  }

  @Synchronizes
  public static @Nullable Iface unshelve(Context context, @Nullable Struct pool) {
    Iface value = shelfOf(context, Values.nonNil(pool)).take(context.m.id());
    if (value != null && context.m.syncEvents != null) {
      context.m.syncEvents.acquire(context.m.current(), value, 0);
    }
    return value;
  }

  private static Shelf shelfOf(Context context, Struct pool) {
    Shelf shelf = (Shelf) pool.getRefVolatile(SHELF);
    if (shelf != null && shelf.keep()) {
      return shelf;
    }
    pool.casRef(SHELF, shelf, new Shelf(Heap.of(context.machine)));
    return (Shelf) Objects.requireNonNull(pool.getRefVolatile(SHELF));
  }

  private static final class Spare {
    final @Nullable Iface value;
    @Nullable Spare next;

    Spare(@Nullable Iface value) {
      this.value = value;
    }
  }

  /** A place for each of a few Ms, which seldom contend for it, and a stack for the rest. */
  private static final class Shelf {
    private static final int PLACES = 8;

    /** References in a cache line, which two places must not share. */
    private static final int STRIDE = 16;

    private final AtomicReferenceArray<@Nullable Iface> places =
        new AtomicReferenceArray<>(PLACES * STRIDE);
    private final Heap heap;
    private volatile long lastUsedCollection;

    /** Heads the stack. Soft, because a program may count on the collector to empty a pool. */
    private SoftReference<Spare> spares = new SoftReference<>(null);

    Shelf(Heap heap) {
      this.heap = heap;
      this.lastUsedCollection = heap.collections();
    }

    /** Notes a use. False if two collections have passed since the last one. */
    boolean keep() {
      long passed = heap.collections() - lastUsedCollection;
      if (passed == 1) {
        lastUsedCollection = heap.collections();
      }
      return passed < 2;
    }

    void put(int m, Iface value) {
      if (!places.compareAndSet(m % PLACES * STRIDE, null, value)) {
        push(new Spare(value));
      }
    }

    /** Allocates nothing while it holds the stack, which the collector could then not drop. */
    private synchronized void push(Spare spare) {
      Spare head = spares.get();
      if (head == null) {
        head = new Spare(null);
        spares = new SoftReference<>(head);
      }
      spare.next = head.next;
      head.next = spare;
    }

    private synchronized @Nullable Iface pop() {
      Spare head = spares.get();
      if (head == null || head.next == null) {
        return null;
      }
      Spare top = head.next;
      head.next = top.next;
      return top.value;
    }

    @Nullable Iface take(int m) {
      Iface value = takeFromPlace(m);
      if (value == null) {
        value = pop();
      }
      for (int other = 0; value == null && other < PLACES; other++) {
        value = takeFromPlace(other);
      }
      return value;
    }

    private @Nullable Iface takeFromPlace(int m) {
      int place = m % PLACES * STRIDE;
      return places.get(place) == null ? null : places.getAndSet(place, null);
    }
  }
}
