package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The Java objects that make up what is one allocation in Go. A pointer into a struct's array or
 * inner struct holds only that part, so the variable is unreachable only when all its parts are.
 */
public final class Allocation {
  private final List<Object> parts = new ArrayList<>();
  private final List<Object> referents = new ArrayList<>();
  private @Nullable Set<Object> partSet;
  private long sizeBytes;

  /** Of the variable at an address. */
  public Allocation(Address address) {
    sizeBytes = address.sizeBytes();
    add(address);
  }

  /** Never empty. */
  public List<Object> parts() {
    return parts;
  }

  /** What the variable refers to just now. As in Go, a pointer into itself does not count. */
  public List<Object> referents() {
    referents.removeIf(this::isTargetOf);
    return referents;
  }

  /** Its size in Go, with that of the slices and strings that it holds directly. */
  public long sizeBytes() {
    return sizeBytes;
  }

  /** Whether a pointer, slice or interface leads into the variable. */
  public boolean isTargetOf(@Nullable Object value) {
    Object target = value instanceof Iface iface ? iface.ref : value;
    target = target instanceof Address address ? address.base : target;
    target = target instanceof Slice slice ? slice.array : target;
    target = target instanceof Pointer pointer ? pointer.owner() : target;
    if (parts.size() == 1) {
      return parts.get(0) == target;
    }
    if (partSet == null) {
      partSet = Collections.newSetFromMap(new IdentityHashMap<>(parts.size()));
      partSet.addAll(parts);
    }
    return partSet.contains(target);
  }

  private void add(Address whole) {
    parts.add(whole.base instanceof Pointer pointer ? pointer.owner() : whole.base);
    if (whole.form == Address.Form.ELEMENTS && whole.base instanceof Object[] elements) {
      Slice all = Slice.wrap(elements, elements.length);
      for (int i = 0; i < elements.length; i++) {
        Type elem = whole.type();
        addValue(elem.isAggregate ? Slice.aggregate(all, i, elem) : elements[i], elem);
      }
    } else if (whole.form != Address.Form.VARIABLE) {
      return;
    } else if (whole.base instanceof Struct struct) {
      for (int field = 0; field < whole.type().fields().size(); field++) {
        Type type = whole.type().fields().get(field).type();
        addValue(type.isReference() ? struct.getRef(field) : null, type);
      }
    } else if (whole.type().isReference()) {
      addValue(((Pointer) whole.base).getRef(), whole.type());
    }
  }

  private void addValue(@Nullable Object value, Type type) {
    if (type.isAggregate) {
      if (type.storage().sizeBytes > 0) {
        add(Address.at(Objects.requireNonNull(value), type));
      }
    } else if (value != null) {
      referents.add(value);
      if (type.kind == TypeKind.SLICE) {
        sizeBytes += ((Slice) value).capacity * type.elem().storage().sizeBytes;
      } else if (type.kind == TypeKind.STRING) {
        sizeBytes += ((Str) value).length;
      }
    }
  }
}
