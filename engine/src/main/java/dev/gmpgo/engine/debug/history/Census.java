package dev.gmpgo.engine.debug.history;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows references to the objects that a register lacks, adds them, and deals them into pages.
 */
final class Census {
  /**
   * An array of numbers that is no larger is not registered. It leads nowhere, so to meet it twice
   * is only to save it twice, which costs less than to look it up.
   */
  private static final int MOST_UNREGISTERED_BYTES = 256;

  /** How many references are followed side by side. */
  private static final int GROUP = 64;

  /** The objects of one class that are waiting for their page to fill. */
  private static final class Batch {
    final Shapes.Shape shape;
    final Object[] objects = new Object[FieldsPage.MOST_OBJECTS];
    int count;
    int elements;

    Batch(Shapes.Shape shape) {
      this.shape = shape;
    }
  }

  private final Shapes shapes;
  private final Register register;
  private final List<Page> pages = new ArrayList<>();

  /** By the numbers of their shapes. */
  private @Nullable Batch[] batches = {};

  /** References that are still to be followed, oldest first, which is about the order in memory. */
  private final Deque<Object> pending = new ArrayDeque<>();

  private final @Nullable Object[] group = new Object[GROUP];

  private long bytes;

  Census(Shapes shapes, Register register) {
    this.shapes = shapes;
    this.register = register;
  }

  void reach(@Nullable Object object) {
    if (object != null) {
      pending.addLast(object);
    }
  }

  /** A goroutine that has ended never changes again, and may be held long after. */
  private static boolean hasEnded(Object object) {
    return object instanceof G g && g.status() == GStatus.DEAD;
  }

  /** {@code before} may be the longer. */
  void reachChanged(@Nullable Object[] before, @Nullable Object[] now) {
    for (int i = 0; before != now && i < now.length; i++) {
      if (now[i] != before[i]) {
        reach(now[i]);
      }
    }
  }

  void reachAll(@Nullable Object[] elements) {
    for (Object element : elements) {
      reach(element);
    }
  }

  /**
   * Returns pages, still to be refreshed, for all that has been reached and all that it leads to.
   */
  List<Page> finish(long mostBytes) throws Snapshots.RefusedException {
    while (!pending.isEmpty()) {
      followGroup();
      if (bytes > mostBytes) {
        throw new Snapshots.RefusedException("too large");
      }
    }
    for (Batch batch : batches) {
      if (batch != null && batch.count > 0) {
        close(batch);
      }
    }
    return pages;
  }

  /**
   * Nearly all the time goes on cache misses. Those of a group overlap, since each stage is a loop
   * that does little else.
   */
  private void followGroup() throws Snapshots.RefusedException {
    int count = Math.min(GROUP, pending.size());
    for (int i = 0; i < count; i++) {
      group[i] = pending.removeFirst();
    }
    // The commonest objects never change and lead to one other, so they are not worth noting.
    for (int i = 0; i < count; i++) {
      group[i] = group[i] instanceof Iface held ? held.ref : group[i];
    }
    for (int i = 0; i < count; i++) {
      group[i] =
          group[i] instanceof Slice slice
              ? slice.array
              : group[i] instanceof Closure closure ? closure.environment : group[i];
    }
    for (int i = 0; i < count; i++) {
      group[i] = group[i] instanceof Str || register.hasStruct(group[i]) ? null : group[i];
    }
    for (int i = 0; i < count; i++) {
      Object object = group[i];
      if (object != null && !hasEnded(object)) {
        follow(object, shapes.of(object.getClass()));
      }
    }
  }

  private void follow(Object object, Shapes.Shape shape) throws Snapshots.RefusedException {
    if (shape.treatment == Shapes.Treatment.NUMBERS
        && Array.getLength(object) <= MOST_UNREGISTERED_BYTES / shape.elementBytes) {
      addArray(object, shape);
    } else if (shape.treatment != Shapes.Treatment.IGNORED && register.add(object)) {
      visit(object, shape);
    }
  }

  private void visit(Object object, Shapes.Shape shape) throws Snapshots.RefusedException {
    shape.count();
    switch (shape.treatment) {
      case NUMBERS -> addArray(object, shape);
      case REFERENCES -> {
        addArray(object, shape);
        reachAll((Object[]) object);
      }
      case CONTAINER -> {
        Contents contents = Contents.of(object);
        add(contents);
        reachAll(contents.held);
      }
      case UNKNOWN ->
          throw new Snapshots.RefusedException("cannot save a " + object.getClass().getName());
      case FIELDS, IGNORED -> {}
    }
    if (shape.words.length + shape.refs.length > 0) {
      addToBatch(object, batchOf(shape));
    }
    for (FieldAccessor field : shape.refs) {
      reach(field.ref(object));
    }
    for (FieldAccessor field : shape.constants) {
      reach(field.ref(object));
    }
  }

  private void addArray(Object array, Shapes.Shape shape) {
    int length = Array.getLength(array);
    if (length > ElementsPage.MOST_ELEMENTS) {
      Object[] alone = {array};
      for (int from = 0, count; from < length; from += count) {
        count = Math.min(ElementsPage.MOST_ELEMENTS, length - from);
        add(ElementsPage.blank(shape, alone, from, count));
      }
    } else if (length > 0) {
      Batch batch = batchOf(shape);
      if (batch.elements + length > ElementsPage.MOST_ELEMENTS) {
        close(batch);
      }
      batch.elements += length;
      addToBatch(array, batch);
    }
  }

  private Batch batchOf(Shapes.Shape shape) {
    if (shape.number >= batches.length) {
      batches = Arrays.copyOf(batches, 2 * shape.number + 1);
    }
    Batch batch = batches[shape.number];
    if (batch == null) {
      batch = new Batch(shape);
      batches[shape.number] = batch;
    }
    return batch;
  }

  private void addToBatch(Object object, Batch batch) {
    batch.objects[batch.count++] = object;
    if (batch.count == batch.objects.length) {
      close(batch);
    }
  }

  private void close(Batch batch) {
    Object[] objects = Arrays.copyOf(batch.objects, batch.count);
    add(
        batch.elements > 0
            ? ElementsPage.blank(batch.shape, objects, 0, batch.elements)
            : FieldsPage.blank(batch.shape, objects));
    batch.count = 0;
    batch.elements = 0;
  }

  private void add(Page page) {
    pages.add(page);
    bytes += page.bytes();
  }
}
