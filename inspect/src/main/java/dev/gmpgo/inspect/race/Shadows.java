package dev.gmpgo.inspect.race;

import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Shadow} of an object, by identity, and forgets it once the object has been
 * collected. A search takes no lock; one that fails, perhaps because the table was changing, is
 * made again under the lock.
 */
final class Shadows {
  private static final int FIRST_CHAINS = 64;

  private volatile @Nullable Shadow[] chains = new Shadow[FIRST_CHAINS];
  private int count;

  /** The shadow that has the object's slot, at {@code slot % Shadow.PAGE_SLOTS}. */
  Shadow of(Object object, long slot) {
    long page = slot / Shadow.PAGE_SLOTS;
    int hash = System.identityHashCode(object) + (int) page;
    Shadow known = find(object, page, hash);
    return known != null ? known : add(object, page, hash);
  }

  private @Nullable Shadow find(Object object, long page, int hash) {
    @Nullable Shadow[] all = chains;
    Shadow shadow = all[hash & (all.length - 1)];
    while (shadow != null
        && (shadow.hash != hash || shadow.page != page || shadow.get() != object)) {
      shadow = shadow.next;
    }
    return shadow;
  }

  private synchronized Shadow add(Object object, long page, int hash) {
    Shadow shadow = find(object, page, hash);
    if (shadow == null) {
      if (count == chains.length) {
        rebuild();
      }
      shadow = new Shadow(object, page, hash);
      link(shadow, chains);
      count++;
    }
    return shadow;
  }

  /** Leaves the table at most half full, so that an add costs constant time on average. */
  private void rebuild() {
    Shadow[] live = new Shadow[count];
    count = 0;
    for (Shadow first : chains) {
      for (Shadow shadow = first; shadow != null; shadow = shadow.next) {
        if (!shadow.refersTo(null)) {
          live[count++] = shadow;
        }
      }
    }
    @Nullable Shadow[] rebuilt =
        new Shadow[Math.max(FIRST_CHAINS, Integer.highestOneBit(count) * 4)];
    for (int i = 0; i < count; i++) {
      link(live[i], rebuilt);
    }
    chains = rebuilt;
  }

  private static void link(Shadow shadow, @Nullable Shadow[] into) {
    int chain = shadow.hash & (into.length - 1);
    shadow.next = into[chain];
    into[chain] = shadow;
  }
}
