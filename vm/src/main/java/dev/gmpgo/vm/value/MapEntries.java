package dev.gmpgo.vm.value;

import dev.gmpgo.runtime.sched.RuntimeFault;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The numbered entries of a {@link GoMap}, and the index that finds them by hash. An entry keeps
 * its number until it is deleted, even as the map grows, so an iterator is only a counter.
 *
 * <p>Nothing here is thread-safe, but a racing program must end in Go's fatal error rather than a
 * Java exception or a hang. So searches are bounded, and a place that a rival has made stale is
 * reported as the race that it is.
 */
public abstract class MapEntries {
  /** The entry of a key that is not there. */
  public static final int ABSENT = -1;

  private static final int MIN_CAPACITY = 4;
  private static final int MAX_CAPACITY = 1 << 28;

  private static final int[] NO_INTS = {};
  private static final long[] NO_WORDS = {};
  private static final Object[] NO_REFS = {};

  /** How many words and references an entry has: those of its key, and then its value. */
  final int wordStride;

  final int refStride;

  /**
   * Twice as many places as there can be entries, searched onwards from a hash's own. Each is zero,
   * or has an entry's number plus one in the bits that choose a place, below the rest of its hash.
   * So a search looks at hardly any key but the right one.
   */
  int[] index = NO_INTS;

  /** A live entry's hash, which is negative. A free one has the next free one's number plus one. */
  private int[] hashes = NO_INTS;

  private long[] words = NO_WORDS;
  private @Nullable Object[] refs = NO_REFS;

  int size;

  /** Entries from here on have never been used. */
  int used;

  private int firstFree = ABSENT;

  MapEntries(int wordStride, int refStride) {
    this.wordStride = wordStride;
    this.refStride = refStride;
  }

  /** The entry that a place in the index leads to, if that may have the hash. */
  static int candidate(int mark, int hash, int mask) {
    return ((mark ^ hash) & ~mask) == 0 ? (mark & mask) - 1 : ABSENT;
  }

  /** The place after this one, in a search that has taken so many steps. */
  static int next(int place, int steps, int mask) {
    if (steps > mask) {
      throw concurrentWrites();
    }
    return (place + 1) & mask;
  }

  static RuntimeFault concurrentWrites() {
    return Faults.fatal("concurrent map writes");
  }

  final boolean isLive(int entry) {
    return hash(entry) < 0;
  }

  /** A new entry, which holds zeros. */
  final int add(int hash) {
    int entry = firstFree;
    if (entry != ABSENT) {
      firstFree = hash(entry) - 1;
    } else {
      if (used >= hashes.length) {
        makeRoom(used + 1);
      }
      entry = used++;
    }
    setHash(entry, hash);
    enter(entry, hash, index);
    size++;
    return entry;
  }

  final void remove(int entry) {
    withdraw(entry, index);
    setHash(entry, firstFree + 1);
    for (int i = 0; i < wordStride; i++) {
      setWord(wordStride * entry + i, 0);
    }
    for (int i = 0; i < refStride; i++) {
      setRef(refStride * entry + i, null);
    }
    firstFree = entry;
    if (--size == 0) {
      // The index is empty, so numbering can start again and iteration is short once more.
      used = 0;
      firstFree = ABSENT;
    }
  }

  final void removeAll() {
    Arrays.fill(index, 0);
    Arrays.fill(hashes, 0);
    Arrays.fill(words, 0);
    Arrays.fill(refs, null);
    size = 0;
    used = 0;
    firstFree = ABSENT;
  }

  /** For at least so many entries. Only when none is free. */
  final void makeRoom(int count) {
    if (count > MAX_CAPACITY) {
      throw Faults.outOfMemory();
    }
    int capacity = Integer.highestOneBit(2 * Math.max(count, MIN_CAPACITY) - 1);
    int[] places = new int[2 * capacity];
    int[] known = hashes;
    hashes = Arrays.copyOf(known, capacity);
    words = wordStride == 0 ? NO_WORDS : Arrays.copyOf(words, wordStride * capacity);
    refs = refStride == 0 ? NO_REFS : Arrays.copyOf(refs, refStride * capacity);
    for (int entry = 0; entry < known.length; entry++) {
      enter(entry, known[entry], places);
    }
    index = places;
  }

  final long word(int place) {
    long[] array = words;
    return array[checked(place, array.length)];
  }

  final void setWord(int place, long value) {
    long[] array = words;
    array[checked(place, array.length)] = value;
  }

  final @Nullable Object ref(int place) {
    @Nullable Object[] array = refs;
    return array[checked(place, array.length)];
  }

  final void setRef(int place, @Nullable Object value) {
    @Nullable Object[] array = refs;
    array[checked(place, array.length)] = value;
  }

  private int hash(int entry) {
    int[] array = hashes;
    return array[checked(entry, array.length)];
  }

  private void setHash(int entry, int hash) {
    int[] array = hashes;
    array[checked(entry, array.length)] = hash;
  }

  private static void enter(int entry, int hash, int[] places) {
    int mask = places.length - 1;
    int place = checked(hash & mask, places.length);
    for (int steps = 0; places[place] != 0; steps++) {
      place = next(place, steps, mask);
    }
    places[place] = (hash & ~mask) | (entry + 1);
  }

  /** Closes the gap with whatever lies after it and would no longer be found. */
  private void withdraw(int entry, int[] places) {
    int mask = places.length - 1;
    int gap = checked(hash(entry) & mask, places.length);
    int steps = 0;
    while ((places[gap] & mask) != entry + 1) {
      gap = next(gap, steps++, mask);
    }
    for (int place = next(gap, 0, mask); places[place] != 0; place = next(place, steps++, mask)) {
      int home = hash((places[place] & mask) - 1);
      if (((place - home) & mask) >= ((place - gap) & mask)) {
        places[gap] = places[place];
        gap = place;
      }
    }
    places[gap] = 0;
  }

  private static int checked(int place, int length) {
    if (place < 0 || place >= length) {
      throw concurrentWrites();
    }
    return place;
  }
}
