package dev.gmpgo.engine.debug.history;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What one of Java's own containers held, saved through its public methods. */
final class Contents implements Page {
  private static final int CONTAINER_BYTES = 64;

  private static final List<Class<?>> KINDS =
      List.of(
          Collection.class,
          Map.class,
          AtomicLong.class,
          AtomicInteger.class,
          AtomicBoolean.class,
          AtomicReference.class,
          BitSet.class,
          Reference.class,
          ReferenceQueue.class);

  private final Object container;
  final @Nullable Object[] held;

  private Contents(Object container, @Nullable Object[] held) {
    this.container = container;
    this.held = held;
  }

  static boolean canSave(Class<?> type) {
    return KINDS.stream().anyMatch(kind -> kind.isAssignableFrom(type));
  }

  static Contents of(Object container) {
    return new Contents(container, read(container));
  }

  private static @Nullable Object[] read(Object container) {
    List<@Nullable Object> held = new ArrayList<>();
    if (container instanceof Collection<?> collection) {
      held.addAll(collection);
    } else if (container instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        held.add(entry.getKey());
        held.add(entry.getValue());
      }
    } else if (container instanceof Number number) {
      held.add(number.longValue());
    } else if (container instanceof AtomicBoolean flag) {
      held.add(flag.get());
    } else if (container instanceof AtomicReference<?> reference) {
      held.add(reference.get());
    } else if (container instanceof BitSet bits) {
      held.add(bits.toLongArray());
    } else if (container instanceof Reference<?> reference) {
      held.add(reference.get()); // Holding it is what keeps the reference from changing.
    }
    return held.toArray();
  }

  @Override
  public Page refreshed() {
    @Nullable Object[] now = read(container);
    return isSameAs(now) ? this : new Contents(container, now);
  }

  @Override
  public void showChanges(Page former, Census census) {
    census.reachAll(held);
  }

  @Override
  public long bytes() {
    return CONTAINER_BYTES + (long) Integer.BYTES * held.length;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // It gets back what it held.
  public void restore() {
    if (container instanceof ReferenceQueue<?> queue) {
      while (queue.poll() != null) {
        // These may be of objects that are yet to be made.
      }
    } else if (isSameAs(read(container))) {
      return; // So one that cannot be changed is never asked to.
    } else if (container instanceof Collection<?> collection) {
      collection.clear();
      Collections.addAll((Collection<Object>) collection, held);
    } else if (container instanceof Map<?, ?> map) {
      map.clear();
      for (int i = 0; i < held.length; i += 2) {
        ((Map<Object, Object>) map).put(held[i], held[i + 1]);
      }
    } else if (container instanceof AtomicLong number) {
      number.set((Long) held[0]);
    } else if (container instanceof AtomicInteger number) {
      number.set(((Long) held[0]).intValue());
    } else if (container instanceof AtomicBoolean flag) {
      flag.set((Boolean) held[0]);
    } else if (container instanceof AtomicReference<?> reference) {
      ((AtomicReference<Object>) reference).set(held[0]);
    } else if (container instanceof BitSet bits) {
      bits.clear();
      bits.or(BitSet.valueOf((long[]) held[0]));
    }
  }

  private boolean isSameAs(@Nullable Object[] now) {
    for (int i = 0; i < held.length; i++) {
      if (now.length != held.length || now[i] != held[i]) {
        return false;
      }
    }
    return now.length == held.length;
  }
}
