package dev.gmpgo.engine.debug.history;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.layout.ObservedStruct;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A set of objects by identity, in the order of their coming, which can be cut back to an earlier
 * size. A struct remembers its own place, and an index has those of the rest. Either may be stale,
 * and counts only if the object is there.
 *
 * <p>References are only ever appended, since scattered stores of them would have the collector
 * search all of a large table each time that it runs.
 */
final class Register {
  private static final int CHUNK_BITS = 12;
  private static final int CHUNK = 1 << CHUNK_BITS;

  private @Nullable Object[][] chunks = {};
  private int size;

  /** Open-addressed. Each entry has a hash above one more than a place; 0 is none. */
  private long[] index = new long[1024];

  private int indexed;

  int size() {
    return size;
  }

  private Object get(int place) {
    return requireNonNull(chunks[place >>> CHUNK_BITS][place & (CHUNK - 1)]);
  }

  boolean hasStruct(@Nullable Object object) {
    return object instanceof ObservedStruct struct && has(struct.listedAt, struct);
  }

  /** Returns whether it is new. */
  boolean add(Object object) {
    if (object instanceof ObservedStruct struct) {
      if (has(struct.listedAt, struct)) {
        return false;
      }
      struct.listedAt = size;
    } else if (!addToIndex(object)) {
      return false;
    }
    if (size >>> CHUNK_BITS == chunks.length) {
      chunks = Arrays.copyOf(chunks, chunks.length + 1);
      chunks[chunks.length - 1] = new Object[CHUNK];
    }
    chunks[size >>> CHUNK_BITS][size & (CHUNK - 1)] = object;
    size++;
    return true;
  }

  /** Forgets all but the first so many. */
  void cutTo(int count) {
    size = count;
    chunks = Arrays.copyOf(chunks, (count + CHUNK - 1) >>> CHUNK_BITS);
    if (count % CHUNK != 0) {
      Arrays.fill(chunks[chunks.length - 1], count % CHUNK, CHUNK, null);
    }
  }

  /** After another register has listed some of its structs. */
  void reclaimStructs() {
    for (int place = 0; place < size; place++) {
      if (get(place) instanceof ObservedStruct struct) {
        struct.listedAt = place;
      }
    }
  }

  private boolean has(int place, Object object) {
    return place < size && get(place) == object;
  }

  private boolean addToIndex(Object object) {
    if (2 * indexed >= index.length) {
      growIndex();
    }
    int hash = System.identityHashCode(object);
    int mask = index.length - 1;
    int at = hash & mask;
    for (; index[at] != 0; at = (at + 1) & mask) {
      if (hashOf(index[at]) == hash && has(placeOf(index[at]), object)) {
        return false;
      }
    }
    index[at] = ((long) hash << Integer.SIZE) | (size + 1L);
    indexed++;
    return true;
  }

  private void growIndex() {
    long[] grown = new long[2 * index.length];
    int mask = grown.length - 1;
    indexed = 0;
    for (long entry : index) {
      if (entry != 0 && placeOf(entry) < size) {
        int at = hashOf(entry) & mask;
        while (grown[at] != 0) {
          at = (at + 1) & mask;
        }
        grown[at] = entry;
        indexed++;
      }
    }
    index = grown;
  }

  private static int hashOf(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }

  private static int placeOf(long entry) {
    return (int) entry - 1;
  }
}
