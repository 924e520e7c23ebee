package dev.gmpgo.vm.value;

import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A Go map: numbered entries, chained from a table of buckets. An entry keeps its number until it
 * is deleted, even as the map grows, so an iterator is only a counter.
 *
 * <p>Nothing here is thread-safe, but a racing program must end in Go's fatal error rather than a
 * Java exception or a hang. So a writer raises a flag, walks along a chain are bounded, and an
 * index that a rival has made stale is reported as the race that it is.
 */
public final class GoMap {
  /** The entry of a key that is not there. */
  public static final int ABSENT = -1;

  private static final int MIN_CAPACITY = 4;

  /** A size hint beyond this is not believed. */
  private static final int MAX_HINT = 1 << 22;

  private static final int MAX_CAPACITY = 1 << 29;

  // An entry's three words. The link holds the hash above the number of the next entry plus one.
  // A live entry's hash has its top bit set; a free entry has none, and links the free list.
  private static final int STRIDE = 3;
  private static final int KEY = 1;
  private static final int VALUE = 2;

  private static final Object[] NO_REFS = {};

  private final Type keyType;
  private final boolean floatKeys;
  private final boolean stringKeys;

  /** Whether equal keys can differ, in the sign of a zero, so that a store must replace the key. */
  private final boolean renewsKeys;

  /** The first entry of each chain, plus one. There are as many buckets as places for entries. */
  private int[] buckets;

  private long[] words;

  /** Each entry's key and then its value; empty if both are words. */
  private @Nullable Object[] refs;

  private int size;

  /** Entries from here on have never been used. */
  private int used;

  private int firstFree = ABSENT;
  private boolean writing;

  public GoMap(Type type, long sizeHint) {
    keyType = type.key();
    floatKeys = keyType.slotKind() == Kind.FLOAT;
    stringKeys = keyType.kind == TypeKind.STRING;
    renewsKeys = keyType.storage().mayHoldFloats;
    int wanted = (int) Math.max(MIN_CAPACITY, Math.min(sizeHint, MAX_HINT));
    int capacity = Integer.highestOneBit(2 * wanted - 1);
    buckets = new int[capacity];
    words = new long[STRIDE * capacity];
    refs = keyType.isReference() || type.elem().isReference() ? new Object[2 * capacity] : NO_REFS;
  }

  public static int len(@Nullable GoMap map) {
    return map == null ? 0 : map.size;
  }

  public static int findWord(@Nullable GoMap map, long key) {
    if (map == null) {
      return ABSENT;
    }
    map.beginRead();
    return map.probeWord(key, map.hashOfWord(key));
  }

  /** {@code type} is the map's: even a nil map panics on a key that cannot be hashed. */
  public static int findRef(@Nullable GoMap map, @Nullable Object key, Type type) {
    if (map == null || (map.size == 0 && map.renewsKeys)) {
      refuseUnhashable(key, type.key());
      return ABSENT;
    }
    map.beginRead();
    return map.probeRef(key, map.hashOfRef(key));
  }

  /** The key's entry, which is added with a zero or null value if it is not there. */
  public static int insertWord(@Nullable GoMap nullable, long key) {
    GoMap map = writable(nullable);
    int hash = map.hashOfWord(key);
    map.beginWrite();
    int entry = map.probeWord(key, hash);
    if (entry == ABSENT) {
      entry = map.add(hash);
    }
    map.setWord(STRIDE * entry + KEY, key); // Also when found: Go keeps the latest of +0 and -0.
    map.endWrite();
    return entry;
  }

  /** Likewise. An aggregate key is copied if it is kept. */
  public static int insertRef(@Nullable GoMap nullable, @Nullable Object key) {
    GoMap map = writable(nullable);
    int hash = map.hashOfRef(key);
    map.beginWrite();
    int entry = map.probeRef(key, hash);
    if (entry == ABSENT || map.renewsKeys) {
      entry = entry == ABSENT ? map.add(hash) : entry;
      map.setRef(2 * entry, map.keyType.isAggregate ? Values.copy(key, map.keyType) : key);
    }
    map.endWrite();
    return entry;
  }

  public static long keyWord(GoMap map, long entry) {
    return map.word(STRIDE * (int) entry + KEY);
  }

  public static @Nullable Object keyRef(GoMap map, long entry) {
    return map.ref(2 * (int) entry);
  }

  public static long valueWord(@Nullable GoMap map, long entry) {
    return map == null || entry < 0 ? 0 : map.word(STRIDE * (int) entry + VALUE);
  }

  public static @Nullable Object valueRef(@Nullable GoMap map, long entry) {
    return map == null || entry < 0 ? null : map.ref(2 * (int) entry + 1);
  }

  public static void storeWord(GoMap map, long entry, long value) {
    map.setWord(STRIDE * (int) entry + VALUE, value);
  }

  public static void storeRef(GoMap map, long entry, @Nullable Object value) {
    map.setRef(2 * (int) entry + 1, value);
  }

  public static void delete(@Nullable GoMap map, long entry) {
    if (map != null && entry >= 0) {
      map.beginWrite();
      map.remove((int) entry);
      map.endWrite();
    }
  }

  public static void clear(@Nullable GoMap map) {
    if (map != null && map.used > 0) {
      map.beginWrite();
      Arrays.fill(map.buckets, 0);
      Arrays.fill(map.words, 0);
      Arrays.fill(map.refs, null);
      map.size = 0;
      map.used = 0;
      map.firstFree = ABSENT;
      map.endWrite();
    }
  }

  /** Visits the entries that were in use at its start, from a place chosen by {@code random}. */
  public static final class Iterator {
    public final @Nullable GoMap map;
    private final int limit;
    private int place;
    private int left;

    public Iterator(@Nullable GoMap map, long random) {
      this.map = map;
      limit = map == null ? 0 : map.used;
      place = (int) (((random >>> 32) * limit) >>> 32);
      left = limit;
    }

    /** The next entry, or {@link #ABSENT}. */
    public int next() {
      if (map == null) {
        return ABSENT;
      }
      if (map.writing) {
        throw Faults.fatal("concurrent map iteration and map write");
      }
      while (left > 0) {
        left--;
        int entry = place;
        place = entry + 1 == limit ? 0 : entry + 1;
        if (map.word(STRIDE * entry) < 0) {
          return entry;
        }
      }
      return ABSENT;
    }
  }

  /** Go words this panic differently for a map that is empty. */
  private static void refuseUnhashable(@Nullable Object key, Type keyType) {
    Type culprit = keyType.storage().mayHoldFloats ? Equality.unhashablePart(key, keyType) : null;
    if (culprit != null) {
      throw Faults.plainError("hash of unhashable type: " + culprit);
    }
  }

  private int hashOfWord(long key) {
    return spread(floatKeys ? Equality.hashWord(key, keyType) : key);
  }

  private int hashOfRef(@Nullable Object key) {
    return spread(stringKeys ? Str.hash((Str) key) : Equality.hash(key, keyType));
  }

  private static int spread(long hash) {
    return (int) (((hash ^ (hash >>> 32)) * 0x9e3779b97f4a7c15L) >>> 32) | Integer.MIN_VALUE;
  }

  private int probeWord(long key, int hash) {
    int[] heads = buckets;
    int entry = heads[hash & (heads.length - 1)] - 1;
    for (int steps = heads.length; entry >= 0; steps--) {
      long stored = word(STRIDE * entry + KEY);
      if (floatKeys ? Equality.equalWords(stored, key, keyType) : stored == key) {
        break;
      }
      entry = next(word(STRIDE * entry), steps);
    }
    return entry;
  }

  private int probeRef(@Nullable Object key, int hash) {
    int[] heads = buckets;
    int entry = heads[hash & (heads.length - 1)] - 1;
    for (int steps = heads.length; entry >= 0; steps--) {
      long link = word(STRIDE * entry);
      if ((int) (link >> 32) == hash && sameKey(ref(2 * entry), key)) {
        break;
      }
      entry = next(link, steps);
    }
    return entry;
  }

  private boolean sameKey(@Nullable Object stored, @Nullable Object key) {
    return stringKeys ? Str.equal((Str) stored, (Str) key) : Equality.equal(stored, key, keyType);
  }

  private int add(int hash) {
    int entry = firstFree;
    if (entry != ABSENT) {
      firstFree = (int) word(STRIDE * entry) - 1;
    } else {
      if (used >= buckets.length) {
        grow();
      }
      entry = used++;
    }
    link(entry, hash, buckets);
    size++;
    return entry;
  }

  private void link(int entry, int hash, int[] heads) {
    int bucket = hash & (heads.length - 1);
    setWord(STRIDE * entry, (long) hash << 32 | heads[bucket]);
    heads[bucket] = entry + 1;
  }

  /** Only when no entry is free. */
  private void grow() {
    int count = buckets.length;
    if (count == MAX_CAPACITY) {
      throw Faults.outOfMemory();
    }
    int[] heads = new int[2 * count];
    words = Arrays.copyOf(words, STRIDE * heads.length);
    if (refs != NO_REFS) {
      refs = Arrays.copyOf(refs, 2 * heads.length);
    }
    for (int entry = 0; entry < count; entry++) {
      link(entry, (int) (word(STRIDE * entry) >> 32), heads);
    }
    buckets = heads;
  }

  private void remove(int entry) {
    int[] heads = buckets;
    long link = word(STRIDE * entry);
    int bucket = (int) (link >> 32) & (heads.length - 1);
    int before = heads[bucket] - 1;
    if (before == entry) {
      heads[bucket] = (int) link;
    } else {
      for (int steps = heads.length; next(word(STRIDE * before), steps) != entry; steps--) {
        before = next(word(STRIDE * before), steps);
      }
      setWord(STRIDE * before, (word(STRIDE * before) & ~0xffffffffL) | (link & 0xffffffffL));
    }
    setWord(STRIDE * entry, firstFree + 1L);
    setWord(STRIDE * entry + VALUE, 0);
    if (refs != NO_REFS) {
      setRef(2 * entry, null);
      setRef(2 * entry + 1, null);
    }
    firstFree = entry;
    if (--size == 0) {
      // Every chain is empty, so numbering can start again and iteration is short once more.
      used = 0;
      firstFree = ABSENT;
    }
  }

  private static int next(long link, int stepsLeft) {
    if (stepsLeft < 0) {
      throw concurrentWrites();
    }
    return (int) link - 1;
  }

  private long word(int place) {
    long[] array = words;
    return array[checked(place, array.length)];
  }

  private void setWord(int place, long value) {
    long[] array = words;
    array[checked(place, array.length)] = value;
  }

  private @Nullable Object ref(int place) {
    @Nullable Object[] array = refs;
    return array[checked(place, array.length)];
  }

  private void setRef(int place, @Nullable Object value) {
    @Nullable Object[] array = refs;
    array[checked(place, array.length)] = value;
  }

  private static int checked(int place, int length) {
    if (place < 0 || place >= length) {
      throw concurrentWrites();
    }
    return place;
  }

  private static GoMap writable(@Nullable GoMap map) {
    if (map == null) {
      throw Faults.plainError("assignment to entry in nil map");
    }
    return map;
  }

  private void beginRead() {
    if (writing) {
      throw Faults.fatal("concurrent map read and map write");
    }
  }

  // The fences cost nothing on x86. They stop HotSpot from deleting a flag that is set and cleared.

  private void beginWrite() {
    if (writing) {
      throw concurrentWrites();
    }
    writing = true;
    VarHandle.storeStoreFence();
  }

  private void endWrite() {
    VarHandle.storeStoreFence();
    if (!writing) {
      throw concurrentWrites();
    }
    writing = false;
  }

  private static RuntimeFault concurrentWrites() {
    return Faults.fatal("concurrent map writes");
  }
}
