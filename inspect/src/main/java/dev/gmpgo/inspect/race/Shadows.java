package dev.gmpgo.inspect.race;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Annex;
import dev.gmpgo.vm.layout.ObservedStruct;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Shadow} of an object, and forgets it once the object has been collected. An
 * object with room for it holds its own, since one in the table outlives a collection or two and is
 * copied by each. A search of the table takes no lock; one that fails, perhaps because the table
 * was changing, is made again under the lock.
 */
final class Shadows {
  private static final int FIRST_BUCKETS = 64;

  private static final class Entry extends WeakReference<Object> {
    final int hash;
    final long page;
    final Shadow shadow;
    @Nullable Entry next;

    Entry(Object object, long page, int hash, Shadow shadow) {
      super(object);
      this.shadow = shadow;
      this.page = page;
      this.hash = hash;
    }
  }

  private volatile @Nullable Entry[] buckets = new Entry[FIRST_BUCKETS];
  private int count;

  /** The shadow that has the object's slot, at {@code slot % Shadow.PAGE_SLOTS}. */
  Shadow of(Object object, long slot) {
    long page = slot / Shadow.PAGE_SLOTS;
    Annex annex = page == 0 ? annexOf(object) : null;
    // Machines may share a value, such as a constant of their image, and the first has the room.
    if (annex instanceof Shadow shadow && shadow.keeper == this) {
      return shadow;
    }
    int hash = System.identityHashCode(object) + (int) page;
    Entry known = find(object, page, hash);
    return (known != null ? known : add(object, page, hash)).shadow;
  }

  /** Null if the object has no room for one. */
  private @Nullable Annex annexOf(Object object) {
    if (object instanceof ObservedStruct struct) {
      Annex annex = struct.annex;
      return annex != null ? annex : annex(struct);
    } else if (object instanceof Chan chan) {
      Annex annex = chan.annex;
      return annex != null ? annex : annex(chan);
    }
    return null;
  }

  private Annex annex(ObservedStruct struct) {
    synchronized (struct) {
      if (struct.annex == null) {
        struct.annex = new Shadow(this);
      }
      return struct.annex;
    }
  }

  private Annex annex(Chan chan) {
    synchronized (chan) { // Its own lock may or may not be held.
      if (chan.annex == null) {
        chan.annex = new Shadow(this);
      }
      return chan.annex;
    }
  }

  private @Nullable Entry find(Object object, long page, int hash) {
    @Nullable Entry[] all = buckets;
    Entry entry = all[hash & (all.length - 1)];
    while (entry != null && (entry.hash != hash || entry.page != page || entry.get() != object)) {
      entry = entry.next;
    }
    return entry;
  }

  private synchronized Entry add(Object object, long page, int hash) {
    Entry entry = find(object, page, hash);
    if (entry == null) {
      if (count == buckets.length) {
        rebuild();
      }
      entry = new Entry(object, page, hash, new Shadow(this));
      link(entry, buckets);
      count++;
    }
    return entry;
  }

  /** Leaves the table at most half full, so that an add costs constant time on average. */
  private void rebuild() {
    Entry[] live = new Entry[count];
    count = 0;
    for (Entry first : buckets) {
      for (Entry entry = first; entry != null; entry = entry.next) {
        if (!entry.refersTo(null)) {
          live[count++] = entry;
        }
      }
    }
    @Nullable Entry[] rebuilt =
        new Entry[Math.max(FIRST_BUCKETS, Integer.highestOneBit(count) * 4)];
    for (int i = 0; i < count; i++) {
      link(live[i], rebuilt);
    }
    buckets = rebuilt;
  }

  private static void link(Entry entry, @Nullable Entry[] into) {
    int bucket = entry.hash & (into.length - 1);
    entry.next = into[bucket];
    into[bucket] = entry;
  }
}
