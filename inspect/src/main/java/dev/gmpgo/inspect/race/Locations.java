package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.memory.Covered;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/**
 * Reports the locations that make up a value. A location is a cell, a field, an element or a whole
 * map; an aggregate is only the sum of its parts, and a view of package unsafe what lies under it.
 * What is nil or out of range is left to panic.
 */
final class Locations<T> {
  /** Hears the locations, each with the {@code T} that was given for whoever touches it. */
  interface Sink<T> {
    void slot(T task, Object owner, int slot, boolean writes);

    void range(T task, Object owner, int first, int count, boolean writes);

    void underView(T task, Covered covered, boolean writes);
  }

  private final Sink<T> sink;

  Locations(Sink<T> sink) {
    this.sink = sink;
  }

  /** A field of a struct, or with 0 a cell or a map. */
  void slot(T task, @Nullable Object owner, int slot, boolean writes) {
    if (owner == null) {
      return;
    } else if (Covered.isView(owner)) {
      range(task, owner, slot, 1, writes);
    } else {
      sink.slot(task, owner, slot, writes);
    }
  }

  void range(T task, Object owner, int first, int count, boolean writes) {
    if (!Covered.isView(owner)) {
      sink.range(task, owner, first, count, writes);
      return;
    }
    for (Covered covered : Covered.by(owner, first, count)) {
      sink.underView(task, covered, writes);
    }
  }

  void pointee(T task, @Nullable Object pointer, boolean writes) {
    if (pointer instanceof FieldPointer field) {
      slot(task, field.owner, field.field, writes);
    } else if (pointer instanceof ElementPointer element) {
      slot(task, element.array, element.place, writes);
    } else {
      slot(task, pointer, 0, writes);
    }
  }

  /** A null type is that of no aggregate. */
  void element(T task, @Nullable Object value, @Nullable Type elem, long index, boolean writes) {
    if (!(value instanceof Slice slice) || index < 0 || index >= slice.length) {
      return;
    } else if (elem != null && elem.isAggregate) {
      elements(task, slice, elem, (int) index, 1, writes);
    } else {
      slot(task, slice.array, slice.offset + (int) index, writes);
    }
  }

  void aggregate(T task, @Nullable Object value, Type type, boolean writes) {
    if (type.kind == TypeKind.ARRAY) {
      elements(task, value, type.elem(), 0, type.length(), writes);
    } else if (value instanceof Struct struct && type.storage().sizeBytes > 0) {
      int next = 0;
      for (int field : type.storage().aggregateFields) {
        range(task, struct, next, field - next, writes);
        aggregate(task, struct.getRef(field), type.fields().get(field).type(), writes);
        next = field + 1;
      }
      range(task, struct, next, type.fields().size() - next, writes);
    }
  }

  /** Elements, which may lie past the slice's length. A null type is that of no aggregate. */
  void elements(
      T task, @Nullable Object value, @Nullable Type elem, int from, long count, boolean writes) {
    if (!(value instanceof Slice slice) || count <= 0 || count > slice.capacity - from) {
      return;
    }
    int first = slice.offset + from;
    if (elem == null || !elem.isAggregate) {
      range(task, slice.array, first, (int) count, writes);
    } else if (elem.storage().sizeBytes > 0) {
      Slice run = new Slice(slice.array, first, (int) count, (int) count);
      for (int i = 0; i < count; i++) {
        aggregate(task, Slice.aggregate(run, i, elem), elem, writes);
      }
    }
  }

  void whole(T task, @Nullable Object slice, @Nullable Type elem, boolean writes) {
    elements(task, slice, elem, 0, length(slice), writes);
  }

  /** Either writes spare capacity, or reads everything to move it. */
  void append(T task, @Nullable Object slice, @Nullable Type elem, int count) {
    if (count <= Slice.cap((Slice) slice) - length(slice)) {
      elements(task, slice, elem, length(slice), count, /* writes= */ true);
    } else {
      whole(task, slice, elem, /* writes= */ false);
    }
  }

  static int length(@Nullable Object slice) {
    return Slice.len((Slice) slice);
  }
}
