package dev.gmpgo.vm.value;

import static dev.gmpgo.vm.value.Equality.MULTIPLIER;

import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Storage;
import dev.gmpgo.vm.type.Type;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A Go map: how each kind of key is hashed, compared and kept in {@link MapEntries}. A writer
 * raises a flag, so that most races end in Go's fatal error.
 */
public final class GoMap extends MapEntries {
  /** A struct of no more words than this is kept as those, and not as an object. */
  public static final int MOST_KEY_WORDS = 4;

  /** A size hint beyond this is not believed. */
  private static final int MAX_HINT = 1 << 22;

  private final Type keyType;

  /** How many words a key takes, or 0 if it is a reference. */
  private final int keyWords;

  private final boolean floatKeys;
  private final boolean stringKeys;

  /** Whether equal keys can differ, in the sign of a zero, so that a store must replace the key. */
  private final boolean renewsKeys;

  private boolean writing;

  public GoMap(Type type, long sizeHint) {
    this(type.key(), keyWords(type.key()), type.elem().isReference() ? 1 : 0);
    if (sizeHint > 0) {
      makeRoom((int) Math.min(sizeHint, MAX_HINT));
    }
  }

  private GoMap(Type keyType, int keyWords, int valueRefs) {
    super(keyWords + 1 - valueRefs, (keyWords == 0 ? 1 : 0) + valueRefs);
    this.keyType = keyType;
    this.keyWords = keyWords;
    floatKeys = keyType.slotKind() == Kind.FLOAT;
    stringKeys = keyType.kind == TypeKind.STRING;
    renewsKeys = keyType.storage().mayHoldFloats;
  }

  /** Whether keys of this type are structs for {@link #findFields} and {@link #insertFields}. */
  public static boolean keepsFields(Type keyType) {
    Storage storage = keyType.storage();
    return storage.onlyWords
        && !storage.shape.isEmpty()
        && storage.shape.length() <= MOST_KEY_WORDS;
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

  public static int findString(@Nullable GoMap map, @Nullable Str key) {
    if (map == null) {
      return ABSENT;
    }
    map.beginRead();
    return map.size == 0 ? ABSENT : map.probeString(key, spread(Str.hash(key)));
  }

  /** The key is given as its fields, and then zeros. */
  public static int findFields(@Nullable GoMap map, long a, long b, long c, long d) {
    if (map == null) {
      return ABSENT;
    }
    map.beginRead();
    return map.probeFields(a, b, c, d, hashOfFields(a, b, c, d));
  }

  /** {@code type} is the map's: even a nil map panics on a key that cannot be hashed. */
  public static int findRef(@Nullable GoMap map, @Nullable Object key, Type type) {
    if (map == null || (map.size == 0 && map.renewsKeys)) {
      refuseUnhashable(key, type.key());
      return ABSENT;
    } else if (map.stringKeys) {
      return findString(map, (Str) key);
    } else if (map.keyWords > 0) {
      return findFields(
          map, map.field(key, 0), map.field(key, 1), map.field(key, 2), map.field(key, 3));
    }
    map.beginRead();
    return map.probeRef(key, spread(Equality.hash(key, map.keyType)));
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
    map.setWord(map.wordStride * entry, key); // Also when found: Go keeps the latest of +0 and -0.
    map.endWrite();
    return entry;
  }

  public static int insertString(@Nullable GoMap nullable, @Nullable Str key) {
    GoMap map = writable(nullable);
    int hash = spread(Str.hash(key));
    map.beginWrite();
    int entry = map.probeString(key, hash);
    if (entry == ABSENT) {
      entry = map.add(hash);
      map.setRef(map.refStride * entry, key);
    }
    map.endWrite();
    return entry;
  }

  public static int insertFields(@Nullable GoMap nullable, long a, long b, long c, long d) {
    GoMap map = writable(nullable);
    int hash = hashOfFields(a, b, c, d);
    map.beginWrite();
    int entry = map.probeFields(a, b, c, d, hash);
    if (entry == ABSENT) {
      entry = map.add(hash);
      for (int i = 0; i < map.keyWords; i++) {
        map.setWord(map.wordStride * entry + i, i == 0 ? a : i == 1 ? b : i == 2 ? c : d);
      }
    }
    map.endWrite();
    return entry;
  }

  /** An aggregate key is copied if it is kept. */
  public static int insertRef(@Nullable GoMap nullable, @Nullable Object key) {
    GoMap map = writable(nullable);
    if (map.stringKeys) {
      return insertString(map, (Str) key);
    } else if (map.keyWords > 0) {
      return insertFields(
          map, map.field(key, 0), map.field(key, 1), map.field(key, 2), map.field(key, 3));
    }
    int hash = spread(Equality.hash(key, map.keyType));
    map.beginWrite();
    int entry = map.probeRef(key, hash);
    if (entry == ABSENT || map.renewsKeys) {
      entry = entry == ABSENT ? map.add(hash) : entry;
      Object kept = map.keyType.isAggregate ? Values.copy(key, map.keyType) : key;
      map.setRef(map.refStride * entry, kept);
    }
    map.endWrite();
    return entry;
  }

  public static long keyWord(GoMap map, long entry) {
    return map.word(map.wordStride * (int) entry);
  }

  public static @Nullable Object keyRef(GoMap map, long entry) {
    if (map.keyWords == 0) {
      return map.ref(map.refStride * (int) entry);
    }
    Struct key = map.keyType.storage().prototype().blank();
    for (int i = 0; i < map.keyWords; i++) {
      key.setWord(i, map.word(map.wordStride * (int) entry + i));
    }
    return key;
  }

  public static long valueWord(@Nullable GoMap map, long entry) {
    return map == null || entry < 0 ? 0 : map.word(map.wordStride * ((int) entry + 1) - 1);
  }

  public static @Nullable Object valueRef(@Nullable GoMap map, long entry) {
    return map == null || entry < 0 ? null : map.ref(map.refStride * ((int) entry + 1) - 1);
  }

  public static void storeWord(GoMap map, long entry, long value) {
    map.setWord(map.wordStride * ((int) entry + 1) - 1, value);
  }

  public static void storeRef(GoMap map, long entry, @Nullable Object value) {
    map.setRef(map.refStride * ((int) entry + 1) - 1, value);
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
      map.removeAll();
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
        if (map.isLive(entry)) {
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

  private static int hashOfFields(long a, long b, long c, long d) {
    return spread(((d * MULTIPLIER + c) * MULTIPLIER + b) * MULTIPLIER + a);
  }

  /** Searching onwards needs every bit of a hash to depend on every bit of the key. */
  private static int spread(long hash) {
    long mixed = (hash ^ (hash >>> 32)) * MULTIPLIER;
    return (int) (((mixed ^ (mixed >>> 32)) * MULTIPLIER) >>> 32) | Integer.MIN_VALUE;
  }

  private static int keyWords(Type keyType) {
    return keepsFields(keyType) ? keyType.storage().shape.length() : keyType.isReference() ? 0 : 1;
  }

  private long field(@Nullable Object key, int number) {
    return number < keyWords ? ((Struct) Values.nonNil(key)).getWord(number) : 0;
  }

  // One search for each kind of key, so that each is compiled for that kind alone.

  private int probeWord(long key, int hash) {
    int[] places = index;
    int mask = places.length - 1;
    int place = hash & mask;
    for (int steps = 0; mask > 0 && places[place] != 0; steps++) {
      int entry = candidate(places[place], hash, mask);
      if (entry != ABSENT && hasWord(entry, key)) {
        return entry;
      }
      place = next(place, steps, mask);
    }
    return ABSENT;
  }

  private int probeString(@Nullable Str key, int hash) {
    int[] places = index;
    int mask = places.length - 1;
    int place = hash & mask;
    for (int steps = 0; mask > 0 && places[place] != 0; steps++) {
      int entry = candidate(places[place], hash, mask);
      if (entry != ABSENT && Str.equal((Str) ref(refStride * entry), key)) {
        return entry;
      }
      place = next(place, steps, mask);
    }
    return ABSENT;
  }

  private int probeFields(long a, long b, long c, long d, int hash) {
    int[] places = index;
    int mask = places.length - 1;
    int place = hash & mask;
    for (int steps = 0; mask > 0 && places[place] != 0; steps++) {
      int entry = candidate(places[place], hash, mask);
      if (entry != ABSENT && hasFields(entry, a, b, c, d)) {
        return entry;
      }
      place = next(place, steps, mask);
    }
    return ABSENT;
  }

  private int probeRef(@Nullable Object key, int hash) {
    int[] places = index;
    int mask = places.length - 1;
    int place = hash & mask;
    for (int steps = 0; mask > 0 && places[place] != 0; steps++) {
      int entry = candidate(places[place], hash, mask);
      if (entry != ABSENT && Equality.equal(ref(refStride * entry), key, keyType)) {
        return entry;
      }
      place = next(place, steps, mask);
    }
    return ABSENT;
  }

  private boolean hasWord(int entry, long key) {
    long stored = word(wordStride * entry);
    return floatKeys ? Equality.equalWords(stored, key, keyType) : stored == key;
  }

  private boolean hasFields(int entry, long a, long b, long c, long d) {
    int first = wordStride * entry;
    return word(first) == a
        && (keyWords < 2 || word(first + 1) == b)
        && (keyWords < 3 || word(first + 2) == c)
        && (keyWords < 4 || word(first + 3) == d);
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
}
