package dev.gmpgo.engine.debug.history;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What every object of a machine held at one moment. Restoring writes that back into the same
 * objects, so none changes its identity, and those made since are simply forgotten.
 *
 * <p>It walks fields by reflection, so that no class of the machine has to know of it, and none
 * that is added can be left out. What it does not understand, it refuses.
 */
final class Snapshot {
  /**
   * The machine is too large or too slow to save, or holds something of Java's that cannot be
   * saved.
   */
  static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    RefusedException(String reason) {
      super(reason);
    }
  }

  /** What an object costs besides its fields, with its place in the set of those that were seen. */
  private static final int OBJECT_BYTES = 32;

  private static final int OBJECTS_PER_GLANCE = 4096;

  private final Shapes shapes;
  private final List<Object> objects;
  private final List<@Nullable Object> refs;
  private final List<Contents> containers = new ArrayList<>();
  private long[] words = new long[1024];
  private int wordCount;
  private long bytes;

  private Snapshot(Shapes shapes, int expected) {
    objects = new ArrayList<>(expected);
    refs = new ArrayList<>(expected);
    this.shapes = shapes;
  }

  /** {@code expected} is a guess at how many objects it will have. */
  static Snapshot of(Object root, Shapes shapes, int expected, long mostBytes, long mostNanos)
      throws RefusedException {
    long startNanos = System.nanoTime();
    Snapshot snapshot = new Snapshot(shapes, expected);
    Walk walk = snapshot.new Walk(expected);
    walk.reach(root);
    try {
      while (!walk.pending.isEmpty()) {
        walk.save(walk.pending.removeLast());
        if (snapshot.bytes > mostBytes) {
          throw new RefusedException("too large");
        } else if (snapshot.size() % OBJECTS_PER_GLANCE == 0
            && System.nanoTime() - startNanos > mostNanos) {
          throw new RefusedException("too slow");
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return snapshot;
  }

  int size() {
    return objects.size();
  }

  long bytes() {
    return bytes;
  }

  void restore() {
    int nextRef = 0;
    int nextWord = 0;
    try {
      for (Object object : objects) {
        Shapes.Shape shape = shapes.of(object.getClass());
        if (shape.treatment() == Shapes.Treatment.ARRAY) {
          System.arraycopy(
              requireNonNull(refs.get(nextRef++)), 0, object, 0, Array.getLength(object));
        }
        for (Field field : shape.words()) {
          setWord(field, object, words[nextWord++]);
        }
        for (Field field : shape.refs()) {
          field.set(object, refs.get(nextRef++));
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    containers.forEach(Contents::restore);
  }

  private static long word(Field field, Object object) throws IllegalAccessException {
    Class<?> type = field.getType();
    if (type == double.class || type == float.class) {
      return Double.doubleToRawLongBits(field.getDouble(object));
    }
    return type != boolean.class ? field.getLong(object) : field.getBoolean(object) ? 1 : 0;
  }

  private static void setWord(Field field, Object object, long word) throws IllegalAccessException {
    Class<?> type = field.getType();
    if (type == long.class) {
      field.setLong(object, word);
    } else if (type == int.class) {
      field.setInt(object, (int) word);
    } else if (type == boolean.class) {
      field.setBoolean(object, word != 0);
    } else if (type == double.class) {
      field.setDouble(object, Double.longBitsToDouble(word));
    } else if (type == float.class) {
      field.setFloat(object, (float) Double.longBitsToDouble(word));
    } else if (type == byte.class) {
      field.setByte(object, (byte) word);
    } else if (type == short.class) {
      field.setShort(object, (short) word);
    } else {
      field.setChar(object, (char) word);
    }
  }

  private final class Walk {
    final Deque<Object> pending = new ArrayDeque<>();
    private final Set<Object> seen;

    Walk(int expected) {
      seen = Collections.newSetFromMap(new IdentityHashMap<>(expected));
    }

    void reach(@Nullable Object start) {
      // The commonest objects never change and lead to one other, so they are not worth noting.
      Object object = start instanceof Iface held ? held.ref : start;
      object = object instanceof Slice slice ? slice.array : object;
      if (object != null
          && !(object instanceof Str)
          && shapes.of(object.getClass()).treatment() != Shapes.Treatment.IGNORED
          && seen.add(object)) {
        pending.addLast(object);
      }
    }

    void save(Object object) throws IllegalAccessException, RefusedException {
      Shapes.Shape shape = shapes.of(object.getClass());
      objects.add(object);
      bytes += OBJECT_BYTES + (long) Long.BYTES * (shape.words().size() + shape.refs().size());
      switch (shape.treatment()) {
        case ARRAY -> saveArray(object);
        case CONTAINER -> {
          Contents contents = Contents.of(object);
          containers.add(contents);
          reachAll(contents.held);
        }
        case UNKNOWN -> throw new RefusedException("cannot save a " + object.getClass().getName());
        case FIELDS, IGNORED -> {}
      }
      for (Field field : shape.words()) {
        if (wordCount == words.length) {
          words = Arrays.copyOf(words, 2 * wordCount);
        }
        words[wordCount++] = word(field, object);
      }
      for (Field field : shape.refs()) {
        Object value = field.get(object);
        refs.add(value);
        reach(value);
      }
      for (Field field : shape.constants()) {
        reach(field.get(object));
      }
    }

    private void saveArray(Object array) {
      int length = Array.getLength(array);
      Object copy = Array.newInstance(array.getClass().getComponentType(), length);
      System.arraycopy(array, 0, copy, 0, length);
      refs.add(copy);
      if (array instanceof Object[] elements) {
        reachAll(elements);
      } else {
        boolean isWide = array instanceof long[] || array instanceof double[];
        bytes +=
            (long) length * (array instanceof byte[] ? 1 : isWide ? Long.BYTES : Integer.BYTES);
      }
    }

    private void reachAll(@Nullable Object[] elements) {
      bytes += (long) Integer.BYTES * elements.length;
      for (Object element : elements) {
        reach(element);
      }
    }
  }
}
