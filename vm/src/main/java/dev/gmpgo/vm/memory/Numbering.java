package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.memory.Address.Form;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.Pointer;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of one machine's addresses. They are dealt in order of first asking, so that a
 * replayed run shows the same ones, and never again, so that a stale number leads nowhere.
 */
public final class Numbering {
  /** The room on each side of an object, for a struct that it may later turn out to be part of. */
  private static final long MARGIN_BYTES = 4096;

  private static final long WORD_BYTES = 8;

  /** The numbers of an object whose type is known, which can so become a pointer again. */
  private static final class Range extends WeakReference<Object> {
    final Form form;
    final @Nullable Type type;
    final long start;
    final long end;

    Range(Address whole, long start, ReferenceQueue<Object> queue) {
      super(whole.base, queue);
      this.form = whole.form;
      this.type = whole.hasType() ? whole.type() : null;
      this.start = start;
      this.end = start + whole.sizeBytes();
    }
  }

  /** Keys compare by identity: arrays, structs, cells, maps and the like. */
  private final Map<Object, Long> starts = new WeakHashMap<>();

  private final TreeMap<Long, Range> ranges = new TreeMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Exposed exposed = new Exposed();
  private long next = 0xc000010000L;

  public Numbering() {}

  /** The conversion to uintptr. The goroutine that makes it passes its own {@code held}. */
  public synchronized long of(@Nullable Address address, @Nullable Exposed held) {
    if (address == null || address.form == Form.FORGED) {
      return address == null ? 0 : address.offset;
    }
    long number = number(address.outermost());
    exposed.add(number, address);
    if (held != null) {
      held.add(number, address);
    }
    return number;
  }

  /** For an object whose type is not known: a struct, a Java array, a cell or a handle. */
  public synchronized long ofObject(Object object) {
    Long known = starts.get(object);
    if (known != null) {
      return known;
    }
    long words =
        object instanceof Struct struct
            ? struct.shape().length()
            : object.getClass().isArray() ? 3L * Array.getLength(object) : 3;
    long start = deal(words * WORD_BYTES);
    starts.put(object, start);
    return start;
  }

  /** The conversion from uintptr. */
  public synchronized @Nullable Address at(long number, @Nullable Exposed held) {
    Address recent = held == null ? null : held.find(number);
    recent = recent != null ? recent : exposed.find(number);
    if (recent != null) {
      return recent;
    }
    Range range = rangeOver(number, number);
    Object base = range == null ? null : range.get();
    return range == null || base == null
        ? Address.forged(number)
        : new Address(range.form, base, range.type, number - range.start);
  }

  /** Lets go of the pointers that were converted last, as a collection in Go would. */
  public synchronized void release() {
    exposed.clear();
  }

  private long number(Address address) {
    if (address.base instanceof FieldPointer field) {
      // Of a struct whose type is not known, so a guess, which is right if its fields are words.
      return ofObject(field.owner) + WORD_BYTES * field.field + address.offset;
    }
    long number = start(address) + address.offset;
    // A part that was numbered before it was known to be one keeps its number.
    for (Address part = address.inner();
        part != null && !(part.base instanceof Pointer);
        part = part.inner()) {
      Long known = starts.putIfAbsent(part.base, number - part.offset);
      number = known == null ? number : known + part.offset;
    }
    return number;
  }

  private long start(Address whole) {
    Long known = starts.get(whole.base);
    long size = whole.sizeBytes();
    if (known != null && rangeOver(known, known + size) != null) {
      return known;
    }
    Map<Object, Long> parts = new IdentityHashMap<>();
    if (whole.base instanceof Struct struct && whole.form == Form.VARIABLE) {
      collectParts(struct, whole.type(), 0, parts);
    }
    Long near = known != null ? known : startAround(parts);
    boolean fits = size <= MARGIN_BYTES || whole.form == Form.ELEMENTS;
    boolean isAligned =
        near == null || !whole.hasType() || near % whole.type().storage().alignBytes == 0;
    long start = near != null && fits && isAligned ? near : deal(size);
    starts.put(whole.base, start);
    for (Map.Entry<Object, Long> part : parts.entrySet()) {
      if (!isAligned || !starts.containsKey(part.getKey())) {
        starts.put(part.getKey(), start + part.getValue());
      }
    }
    forgetCollected();
    ranges.subMap(start, start + size).clear();
    ranges.put(start, new Range(whole, start, collected));
    return start;
  }

  /** The start that agrees with the first of the struct's parts to have been numbered, if any. */
  private @Nullable Long startAround(Map<Object, Long> parts) {
    Long first = null;
    for (Map.Entry<Object, Long> part : parts.entrySet()) {
      Long known = starts.get(part.getKey());
      if (known != null && (first == null || known - part.getValue() < first)) {
        first = known - part.getValue();
      }
    }
    return first;
  }

  /** The structs and arrays that lie in the fields of a struct, with their offsets. */
  private static void collectParts(Struct struct, Type type, long offset, Map<Object, Long> parts) {
    for (int field : type.storage().aggregateFields) {
      Type fieldType = type.fields().get(field).type();
      Address part = Address.at(Objects.requireNonNull(struct.getRef(field)), fieldType);
      long at = offset + type.storage().offsets[field];
      parts.put(part.base, at - part.offset);
      if (part.base instanceof Struct inner) {
        collectParts(inner, fieldType, at, parts);
      }
    }
  }

  private @Nullable Range rangeOver(long from, long to) {
    Map.Entry<Long, Range> found = ranges.floorEntry(from);
    return found != null && to <= found.getValue().end && !found.getValue().refersTo(null)
        ? found.getValue()
        : null;
  }

  private long deal(long sizeBytes) {
    long start = next;
    next += (sizeBytes + 2 * MARGIN_BYTES + 16) & ~15L;
    return start;
  }

  private void forgetCollected() {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      ranges.remove(((Range) gone).start, gone);
    }
  }
}
