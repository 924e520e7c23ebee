package dev.gmpgo.stdlib.heap;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Package unique: one variable for each value, for as long as anything points to it. */
final class UniqueValues {
  private static final class Entry extends WeakReference<Object> {
    private final Type type;
    private final int hash;

    Entry(Object variable, Type type, int hash, @Nullable ReferenceQueue<Object> queue) {
      super(variable, queue);
      this.type = type;
      this.hash = hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (other == this || !(other instanceof Entry that) || type != that.type) {
        return other == this;
      }
      Object a = get();
      Object b = that.get();
      return a != null && b != null && Equality.equalVariables(a, b, type);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final Map<Entry, Entry> entries = new HashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  /** The variable that equals the given one; null if there is none. */
  @SuppressWarnings("ReachabilityFenceUsage") // Only the comparison needs the variable.
  synchronized @Nullable Object find(Object variable, Type type) {
    Entry known = entries.get(new Entry(variable, type, hash(variable, type), null));
    Reference.reachabilityFence(variable);
    return known == null ? null : known.get();
  }

  /** Keeps a copy of the variable, unless another goroutine just has, and returns that. */
  synchronized Object add(Object variable, Type type) {
    Object known = find(variable, type);
    if (known != null) {
      return known;
    }
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      entries.remove((Entry) gone);
    }
    Object copy = copy(variable, type);
    Entry entry = new Entry(copy, type, hash(copy, type), collected);
    entries.put(entry, entry);
    return copy;
  }

  synchronized void addValuesTo(List<@Nullable Object> held) {
    for (Entry entry : entries.keySet()) {
      held.add(entry.get());
    }
  }

  private static int hash(Object variable, Type type) {
    return Long.hashCode(Equality.hashVariable(variable, type));
  }

  private static Object copy(Object variable, Type type) {
    if (type.isAggregate) {
      Object copy = Values.copy(variable, type);
      withOwnStrings(copy, type);
      return copy;
    }
    Cell cell = new Cell();
    if (type.isReference()) {
      cell.ref = withOwnStrings(((Pointer) variable).getRef(), type);
    } else {
      cell.word = ((Pointer) variable).getWord();
    }
    return cell;
  }

  /** A string may be a small part of a long one, or lie over a buffer that is used again. */
  @SuppressWarnings("CanIgnoreReturnValueSuggester")
  private static @Nullable Object withOwnStrings(@Nullable Object value, Type type) {
    if (type.kind == TypeKind.STRING) {
      return Str.ofBytes(Str.toBytes((Str) value));
    } else if (value instanceof Struct struct && type.kind == TypeKind.STRUCT) {
      for (int field = 0; field < type.fields().size(); field++) {
        Type fieldType = type.fields().get(field).type();
        if (fieldType.storage().hasPointers) {
          struct.setRef(field, withOwnStrings(struct.getRef(field), fieldType));
        }
      }
    } else if (value instanceof Slice array
        && type.kind == TypeKind.ARRAY
        && type.storage().hasPointers) {
      @Nullable Object[] leaves = array.refs();
      for (int i = 0; i < leaves.length; i++) {
        leaves[i] = withOwnStrings(leaves[i], type.elem().storage().leaf);
      }
    }
    return value;
  }
}
