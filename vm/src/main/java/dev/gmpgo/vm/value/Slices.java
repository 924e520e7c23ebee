package dev.gmpgo.vm.value;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Storage;
import dev.gmpgo.vm.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The built-in functions append, copy and clear, and the swap that sorts. */
public final class Slices {
  private Slices() {}

  public static Slice appendWord(@Nullable Slice s, long value, Type elem) {
    Slice longer = extend(s, 1, elem);
    Elements.setWord(longer.array, longer.offset + longer.length - 1, elem.element, value);
    return longer;
  }

  /** Takes ownership of an aggregate {@code value}. */
  public static Slice appendRef(@Nullable Slice s, @Nullable Object value, Type elem) {
    Slice longer = extend(s, 1, elem);
    setLast(longer, value, elem);
    return longer;
  }

  /** Likewise takes ownership. */
  private static void setLast(Slice s, @Nullable Object value, Type elem) {
    int last = s.offset + s.length - 1;
    if (elem.storage().isRow || (elem.isAggregate && s.array instanceof Overlay)) {
      Values.assign(Slice.aggregate(s, s.length - 1, elem), value, elem);
      return;
    }
    Object present = elem.isAggregate ? s.refs()[last] : null;
    if (present != null) {
      Values.assign(present, value, elem);
    } else {
      Elements.setRef(s.array, last, value);
    }
  }

  public static @Nullable Slice appendSlice(@Nullable Slice s, @Nullable Slice more, Type elem) {
    if (more == null || more.length == 0) {
      return s;
    }
    Slice longer = extend(s, more.length, elem);
    move(more.array, more.offset, longer.array, longer.offset + Slice.len(s), more.length, elem);
    return longer;
  }

  public static @Nullable Slice appendString(@Nullable Slice s, @Nullable Str more) {
    if (more == null || more.length == 0) {
      return s;
    }
    Slice longer = extend(s, more.length, null);
    int end = longer.offset + longer.length;
    moveLeaves(more.bytes, more.offset, longer.array, end - more.length, more.length);
    return longer;
  }

  public static int copy(@Nullable Slice to, @Nullable Slice from, Type elem) {
    if (to == null || from == null) {
      return 0;
    }
    int count = Math.min(to.length, from.length);
    move(from.array, from.offset, to.array, to.offset, count, elem);
    return count;
  }

  public static int copyString(@Nullable Slice to, @Nullable Str from) {
    if (to == null || from == null) {
      return 0;
    }
    int count = Math.min(to.length, from.length);
    moveLeaves(from.bytes, from.offset, to.array, to.offset, count);
    return count;
  }

  public static void clear(@Nullable Slice s, Type elem) {
    if (s == null) {
      return;
    }
    int end = s.offset + s.length;
    Storage storage = elem.storage();
    if (storage.isRow) {
      int count = s.length * storage.leaves;
      clear(new Slice(s.array, s.offset * storage.leaves, count, count), storage.leaf);
      return;
    }
    if (s.array instanceof Overlay) {
      copy(s, Slice.make(elem, s.length, s.length), elem);
      return;
    }
    if (elem.isAggregate) {
      Object zero = Values.zero(elem);
      for (int i = s.offset; i < end; i++) {
        if (s.refs()[i] != null) {
          Values.assign(s.refs()[i], zero, elem);
        }
      }
      return;
    }
    switch (elem.element) {
      case I8, U8 -> Arrays.fill(s.bytes(), s.offset, end, (byte) 0);
      case I16, U16 -> Arrays.fill((short[]) s.array, s.offset, end, (short) 0);
      case I32, U32 -> Arrays.fill((int[]) s.array, s.offset, end, 0);
      case I64 -> Arrays.fill((long[]) s.array, s.offset, end, 0);
      case F32 -> Arrays.fill((float[]) s.array, s.offset, end, 0);
      case F64 -> Arrays.fill((double[]) s.array, s.offset, end, 0);
      case REF -> Arrays.fill(s.refs(), s.offset, end, null);
    }
  }

  /** Both indexes must be in range. It is short enough for HotSpot to inline into a sort. */
  public static void swap(Slice s, int i, int j, Type elem) {
    if (elem.kind == TypeKind.STRUCT
        && s.array instanceof Object[] elements
        && elements[s.offset + i] instanceof Struct first
        && elements[s.offset + j] instanceof Struct second) {
      Values.swap(first, second, elem);
    } else {
      swapAny(s, i, j, elem);
    }
  }

  private static void swapAny(Slice s, int i, int j, Type elem) {
    int a = s.offset + i;
    int b = s.offset + j;
    if (elem.isAggregate) {
      // Contents move, since a pointer to an element must stay with its index.
      Values.swap(Slice.aggregate(s, i, elem), Slice.aggregate(s, j, elem), elem);
    } else if (elem.isReference()) {
      Object held = Elements.getRef(s.array, a);
      Elements.setRef(s.array, a, Elements.getRef(s.array, b));
      Elements.setRef(s.array, b, held);
    } else {
      long held = Elements.getWord(s.array, a, elem.element);
      Elements.setWord(s.array, a, elem.element, Elements.getWord(s.array, b, elem.element));
      Elements.setWord(s.array, b, elem.element, held);
    }
  }

  public static Slice extendBy(@Nullable Slice s, long count, Type elem) {
    return extend(s, (int) count, elem);
  }

  /**
   * A slice that is {@code count} longer, on a new array if it must be. {@code elem} may be null
   * for bytes.
   */
  public static Slice extend(@Nullable Slice s, int count, @Nullable Type elem) {
    Object array = s == null ? null : s.array;
    int offset = s == null ? 0 : s.offset;
    int length = Slice.len(s);
    int capacity = Slice.cap(s);
    if (array == null || count > capacity - length) {
      capacity = grownCapacity(capacity, (long) length + count, elem);
      array = moved(array, offset, length, capacity, elem);
      offset = 0;
    }
    return new Slice(array, offset, length + count, capacity);
  }

  private static int grownCapacity(int capacity, long needed, @Nullable Type elem) {
    return elem == null
        ? Growth.capacity(capacity, needed, 1, false)
        : Growth.capacity(capacity, needed, elem.storage().sizeBytes, elem.storage().hasPointers);
  }

  /** A new array that begins with copies of the elements of an old one. */
  private static Object moved(
      @Nullable Object old, int offset, int length, int capacity, @Nullable Type elem) {
    Object array = elem == null ? new byte[capacity] : Elements.newArray(elem, capacity);
    if (old != null && elem != null) {
      move(old, offset, array, 0, length, elem);
    } else if (old != null) {
      moveLeaves(old, offset, array, 0, length);
    }
    return array;
  }

  /** Copies elements between ranges that may overlap. Aggregates keep their addresses. */
  public static void move(
      Object from, int fromPlace, Object to, int toPlace, int count, Type elem) {
    if (!elem.isAggregate) {
      moveLeaves(from, fromPlace, to, toPlace, count);
    } else if (elem.storage().isRow) {
      int leaves = elem.storage().leaves;
      move(from, fromPlace * leaves, to, toPlace * leaves, count * leaves, elem.storage().leaf);
    } else if (from instanceof Overlay || to instanceof Overlay) {
      moveThroughOverlay(from, fromPlace, to, toPlace, count);
    } else {
      moveObjects((Object[]) from, fromPlace, (Object[]) to, toPlace, count, elem);
    }
  }

  /** The same elements in a Java array: a copy, if the slice is over an {@link Overlay}. */
  public static Slice plain(Slice s) {
    if (!(s.array instanceof Overlay overlay)) {
      return s;
    }
    Slice copy = Slice.make(overlay.leaf(), s.length, s.length);
    copyEach(s, copy, overlay.leaf());
    return copy;
  }

  /** The same for the places in two arrays, if they hold no aggregates. */
  public static void moveLeaves(Object from, int fromPlace, Object to, int toPlace, int count) {
    if (from instanceof Overlay || to instanceof Overlay) {
      moveThroughOverlay(from, fromPlace, to, toPlace, count);
    } else {
      System.arraycopy(from, fromPlace, to, toPlace, count);
    }
  }

  /** With the class of the arrays known, HotSpot makes a cheaper copy. */
  public static void moveBytes(Object from, int fromPlace, Object to, int toPlace, int count) {
    if (from instanceof byte[] source && to instanceof byte[] target) {
      System.arraycopy(source, fromPlace, target, toPlace, count);
    } else {
      moveThroughOverlay(from, fromPlace, to, toPlace, count);
    }
  }

  /** By way of a copy, since the ranges may overlap though their arrays differ. */
  private static void moveThroughOverlay(
      Object from, int fromPlace, Object to, int toPlace, int count) {
    Type leaf = ((Overlay) (from instanceof Overlay ? from : to)).leaf();
    Slice held = Slice.make(leaf, count, count);
    copyEach(new Slice(from, fromPlace, count, count), held, leaf);
    copyEach(held, new Slice(to, toPlace, count, count), leaf);
  }

  private static void copyEach(Slice from, Slice to, Type leaf) {
    for (int i = 0; i < from.length; i++) {
      if (leaf.isAggregate) {
        Values.assign(Slice.aggregate(to, i, leaf), Slice.aggregate(from, i, leaf), leaf);
      } else if (leaf.isReference()) {
        Slice.setRef(to, i, Slice.getRef(from, i));
      } else {
        Slice.setWord(to, i, leaf.element, Slice.getWord(from, i, leaf.element));
      }
    }
  }

  private static void moveObjects(
      @Nullable Object[] sources,
      int fromPlace,
      @Nullable Object[] targets,
      int toPlace,
      int count,
      Type elem) {
    boolean flat = elem.kind == TypeKind.STRUCT && elem.storage().aggregateFields.length == 0;
    boolean backwards = sources == targets && fromPlace < toPlace;
    for (int step = 0; step < count; step++) {
      int i = backwards ? count - 1 - step : step;
      Object source = sources[fromPlace + i];
      Object target = targets[toPlace + i];
      if (flat && source != null && target != null && source.getClass() == target.getClass()) {
        ((Struct) target).shallowAssign((Struct) source);
      } else if (target != null) {
        Values.assign(target, Values.orZero(source, elem), elem);
      } else if (source != null) {
        targets[toPlace + i] = flat ? ((Struct) source).shallowCopy() : Values.copy(source, elem);
      }
    }
  }
}
