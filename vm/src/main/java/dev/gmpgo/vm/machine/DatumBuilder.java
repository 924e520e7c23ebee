package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.bytecode.Datum;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes one machine's value of a {@link Datum}. */
final class DatumBuilder {
  private final Machine machine;

  DatumBuilder(Machine machine) {
    this.machine = machine;
  }

  /** A new variable that holds the datum: a cell, or the aggregate itself. */
  Object variable(Datum datum, Type type) {
    Object variable = Values.allocate(type);
    if (type.isAggregate) {
      fill(variable, (Datum.Parts) datum, type);
    } else {
      ((Cell) variable).ref = reference(datum, type);
    }
    return variable;
  }

  private @Nullable Object reference(Datum datum, Type type) {
    if (datum instanceof Datum.Text text) {
      return Str.ofLatin1(text.bytes());
    } else if (datum instanceof Datum.Alias alias) {
      return ((Cell) machine.global(machine.image().global(alias.variable()))).getRef();
    } else if (type.kind == TypeKind.POINTER) {
      return variable(datum, type.elem());
    } else if (type.isAggregate) {
      return variable(datum, type);
    } else if (datum instanceof Datum.Entries entries) {
      return map(entries, type);
    }
    Datum.Parts parts = (Datum.Parts) datum;
    Slice slice = Slice.make(type.elem(), parts.length(), parts.length());
    fill(slice, parts, type);
    return slice;
  }

  private void fill(Object target, Datum.Parts parts, Type type) {
    for (int i = 0; i < parts.indexes().length; i++) {
      int index = parts.indexes()[i];
      Datum part = parts.values().get(i);
      if (target instanceof Struct struct) {
        setField(struct, index, part, type.fields().get(index).type());
      } else {
        setElement((Slice) target, index, part, type.elem());
      }
    }
  }

  private void setField(Struct struct, int index, Datum part, Type type) {
    if (part instanceof Datum.Word word) {
      struct.setWord(index, word.value());
    } else if (type.isAggregate) {
      fill(Objects.requireNonNull(struct.getRef(index)), (Datum.Parts) part, type);
    } else {
      struct.setRef(index, reference(part, type));
    }
  }

  private void setElement(Slice slice, int index, Datum part, Type type) {
    if (part instanceof Datum.Word word) {
      Slice.setWord(slice, index, type.element, word.value());
    } else if (type.isAggregate) {
      fill(Slice.aggregate(slice, index, type), (Datum.Parts) part, type);
    } else {
      Slice.setRef(slice, index, reference(part, type));
    }
  }

  private GoMap map(Datum.Entries entries, Type type) {
    GoMap map = new GoMap(type, entries.keys().size());
    for (int i = 0; i < entries.keys().size(); i++) {
      Datum key = entries.keys().get(i);
      int entry =
          key instanceof Datum.Word word
              ? GoMap.insertWord(map, word.value())
              : GoMap.insertRef(map, reference(key, type.key()));
      Datum value = entries.values().get(i);
      if (value instanceof Datum.Word word) {
        GoMap.storeWord(map, entry, word.value());
      } else {
        GoMap.storeRef(map, entry, reference(value, type.elem()));
      }
    }
    return map;
  }
}
