package dev.gmpgo.vm.value;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Storage;
import dev.gmpgo.vm.type.Type;
import org.jspecify.annotations.Nullable;

/** Makes, copies and overwrites aggregates, by their types. */
public final class Values {
  private Values() {}

  public static <T> T nonNil(@Nullable T pointer) {
    if (pointer == null) {
      throw Faults.nilDereference();
    }
    return pointer;
  }

  /** A new aggregate with zero contents. */
  public static Object zero(Type type) {
    if (type.kind == TypeKind.ARRAY) {
      return Slice.make(type.elem(), type.length(), type.length());
    }
    Storage storage = type.storage();
    Struct struct = storage.prototype().blank();
    for (int field : storage.aggregateFields) {
      struct.setRef(field, zero(fieldType(type, field)));
    }
    return struct;
  }

  public static Object orZero(@Nullable Object aggregate, Type type) {
    return aggregate != null ? aggregate : zero(type);
  }

  /** The built-in {@code new}: a pointer to a zero value of any type. */
  public static Object allocate(Type type) {
    return type.isAggregate ? zero(type) : new Cell();
  }

  /** A new aggregate with the same contents. */
  public static Object copy(@Nullable Object aggregate, Type type) {
    if (type.kind == TypeKind.ARRAY) {
      Slice from = (Slice) nonNil(aggregate);
      Object array = Elements.newArray(type.elem(), from.length);
      Slices.move(from.array, from.offset, array, 0, from.length, type.elem());
      return Slice.wrap(array, from.length);
    }
    Struct struct = ((Struct) nonNil(aggregate)).shallowCopy();
    for (int field : type.storage().aggregateFields) {
      struct.setRef(field, copy(struct.getRef(field), fieldType(type, field)));
    }
    return struct;
  }

  /** Overwrites the contents of one aggregate with those of another. */
  public static void assign(@Nullable Object target, @Nullable Object source, Type type) {
    if (type.kind == TypeKind.ARRAY) {
      Slices.copy((Slice) nonNil(target), (Slice) nonNil(source), type.elem());
      return;
    }
    Struct to = (Struct) nonNil(target);
    Struct from = (Struct) nonNil(source);
    if (type.storage().aggregateFields.length == 0 && to.getClass() == from.getClass()) {
      to.shallowAssign(from);
      return;
    }
    for (int field = 0; field < type.fieldCount(); field++) {
      Type fieldType = fieldType(type, field);
      if (fieldType.isAggregate) {
        assign(to.getRef(field), from.getRef(field), fieldType);
      } else if (fieldType.isReference()) {
        to.setRef(field, from.getRef(field));
      } else {
        to.setWord(field, from.getWord(field));
      }
    }
  }

  /** Exchanges the contents of two aggregates. */
  public static void swap(Object a, Object b, Type type) {
    if (a instanceof Struct first
        && a.getClass() == b.getClass()
        && type.storage().aggregateFields.length == 0) {
      first.shallowSwap((Struct) b);
    } else {
      Object held = copy(a, type);
      assign(a, b, type);
      assign(b, held, type);
    }
  }

  private static Type fieldType(Type struct, int field) {
    return struct.field(field).type();
  }
}
