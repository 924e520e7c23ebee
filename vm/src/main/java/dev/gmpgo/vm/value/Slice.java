package dev.gmpgo.vm.value;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.type.Type;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * An immutable view of a Java array, which serves as a slice, an array and a pointer to an array.
 *
 * <p>An element that is an aggregate stays null until it is first reached, so spare capacity costs
 * little. One that is a {@linkplain dev.gmpgo.vm.type.Storage#isRow row} is a stretch of the array,
 * though the view still counts in whole elements. Reach both only through {@link #aggregate}.
 */
public final class Slice {
  /** The most elements that the JVM allows in one array. */
  public static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

  private static final VarHandle REFS = MethodHandles.arrayElementVarHandle(Object[].class);

  /**
   * The Java array that {@link Elements#newArray} makes for the element type, or an {@link
   * Overlay}.
   */
  public final Object array;

  public final int offset;
  public final int length;
  public final int capacity;

  public Slice(Object array, int offset, int length, int capacity) {
    this.array = array;
    this.offset = offset;
    this.length = length;
    this.capacity = capacity;
  }

  /** The first {@code length} elements of a Java array, with no spare capacity. */
  public static Slice wrap(Object array, int length) {
    return new Slice(array, 0, length, length);
  }

  public static Slice of(byte[] bytes) {
    return wrap(bytes, bytes.length);
  }

  /** Shares {@code refs}, whose class must be exactly {@code Object[]}. */
  public static Slice of(@Nullable Object[] refs) {
    return wrap(refs, refs.length);
  }

  public static Slice make(Type elem, long length, long capacity) {
    return over(Elements.newArray(elem, checkSize(elem, length, capacity)), length, capacity);
  }

  /** Checks the arguments of a {@code make}, and returns the capacity. */
  public static int checkSize(Type elem, long length, long capacity) {
    if (length < 0 || length > capacity || capacity > MAX_LENGTH) {
      throw refusal(elem, length, capacity);
    }
    return (int) capacity;
  }

  /** The result of a {@code make}, whose arguments have been checked. */
  public static Slice over(Object array, long length, long capacity) {
    return new Slice(array, 0, (int) length, (int) capacity);
  }

  /** For a layout: whether the object in a field is that field's value as it stands. */
  public static boolean hasLength(@Nullable Slice s, int length) {
    return s == null || s.length == length;
  }

  /** For a variable that keeps a length beside a slice. */
  public Slice withLength(int wanted) {
    return view(0, fitLength(this, wanted), capacity);
  }

  /** Likewise: a race may have paired the length with another slice. */
  public static int fitLength(@Nullable Slice s, int length) {
    int capacity = cap(s);
    return length <= capacity ? length : capacity;
  }

  /** Go panics at a size that no address space could hold, and dies at one that it lacks. */
  private static RuntimeException refusal(Type elem, long length, long capacity) {
    long most = (1L << 48) / Math.max(1, elem.storage().sizeBytes);
    if (length < 0 || length > most) {
      return Faults.runtimeError("makeslice: len out of range");
    }
    if (capacity < length || capacity > most) {
      return Faults.runtimeError("makeslice: cap out of range");
    }
    return Faults.outOfMemory();
  }

  public static int len(@Nullable Slice s) {
    return s == null ? 0 : s.length;
  }

  public static int cap(@Nullable Slice s) {
    return s == null ? 0 : s.capacity;
  }

  public static long checkUnsigned(long length, long index) {
    if (index < 0) {
      throw Faults.unsignedIndex(index, length);
    }
    return index;
  }

  /** Checks an index, and returns its place in {@link #array}. */
  public static int place(@Nullable Slice s, long index) {
    if (s == null) {
      throw Faults.index(index, 0);
    }
    return s.offset + Numbers.checkIndex(index, s.length);
  }

  public static @Nullable Slice slice(@Nullable Slice s, long low, long high, boolean ofArray) {
    int capacity = cap(s);
    if (low < 0 || low > high || high > capacity) {
      throw Faults.slice(low, high, capacity, ofArray);
    }
    return s == null ? null : s.view((int) low, (int) high, capacity);
  }

  public static @Nullable Slice sliceFull(
      @Nullable Slice s, long low, long high, long max, boolean ofArray) {
    if (low < 0 || low > high || high > max || max > cap(s)) {
      throw Faults.slice(low, high, max, cap(s), ofArray);
    }
    return s == null ? null : s.view((int) low, (int) high, (int) max);
  }

  public static @Nullable Slice toArrayPointer(@Nullable Slice s, int length) {
    if (len(s) < length) {
      throw Faults.runtimeError(
          "cannot convert slice with length "
              + len(s)
              + " to array or pointer to array with length "
              + length);
    }
    return s == null ? null : s.view(0, length, length);
  }

  public static long getWord(@Nullable Slice s, long index, Element element) {
    int place = place(s, index);
    return Elements.getWord(Values.nonNil(s).array, place, element);
  }

  public static void setWord(@Nullable Slice s, long index, Element element, long value) {
    int place = place(s, index);
    Elements.setWord(Values.nonNil(s).array, place, element, value);
  }

  public static @Nullable Object getRef(@Nullable Slice s, long index) {
    int place = place(s, index);
    return Elements.getRef(Values.nonNil(s).array, place);
  }

  public static void setRef(@Nullable Slice s, long index, @Nullable Object value) {
    int place = place(s, index);
    Elements.setRef(Values.nonNil(s).array, place, value);
  }

  /** The element itself, which is also its address. */
  public static Object aggregate(@Nullable Slice s, long index, Type elem) {
    if (elem.storage().isRow) {
      return row(s, index, (int) elem.length());
    }
    Object present = getRef(s, index);
    return present != null ? present : Values.nonNil(s).fill(index, Values.zero(elem));
  }

  /** An element that is a row of this length. */
  public static Slice row(@Nullable Slice s, long index, int length) {
    int place = place(s, index);
    return new Slice(Values.nonNil(s).array, place * length, length, length);
  }

  /**
   * Gives an aggregate element its object, and returns that. Two goroutines may do this at once
   * without a race in Go's sense, so one object must win.
   */
  public Object fill(long index, Object zero) {
    Object rival =
        (Object) REFS.compareAndExchange(refs(), offset + (int) index, (Object) null, zero);
    return rival == null ? zero : rival;
  }

  /** The address of an element that is not an aggregate. */
  public static Pointer address(@Nullable Slice s, long index, Element element) {
    int place = place(s, index);
    Object array = Values.nonNil(s).array;
    return array instanceof Overlay overlay
        ? overlay.pointer(place)
        : new ElementPointer(array, place, element);
  }

  /** The array behind a slice of bytes or bools. */
  public byte[] bytes() {
    return (byte[]) array;
  }

  /** The array behind a slice of references. */
  public @Nullable Object[] refs() {
    return (Object[]) array;
  }

  private Slice view(int low, int high, int max) {
    return new Slice(array, offset + low, high - low, max - low);
  }
}
