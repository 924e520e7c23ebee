package dev.gmpgo.stdlib.sort;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Bound;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Elements;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** Reaches the elements of a slice that an interface holds. */
public final class SortNatives {
  private SortNatives() {}

  public static int measure(Context context, @Untouched @Nullable Iface x) {
    context.setRef(1, Str.of(x == null ? "zero" : x.type.kind.goName));
    if (x == null) {
      return -1;
    }
    TypeKind kind = x.type.kind;
    if (kind == TypeKind.SLICE || kind == TypeKind.ARRAY) {
      return Slice.len((Slice) x.ref);
    } else if (kind == TypeKind.STRING) {
      return Str.len((Str) x.ref);
    } else if (kind == TypeKind.MAP) {
      return GoMap.len((GoMap) x.ref);
    }
    return kind == TypeKind.CHAN ? Chan.len((Chan) x.ref) : -1;
  }

  public static void swapElements(@Writes(Extent.ELEMENT) Iface x, @Bound int i, @Bound int j) {
    Slice slice = (Slice) Values.nonNil(x.ref);
    Type elem = x.type.elem();
    int a = slice.offset + i;
    int b = slice.offset + j;
    if (elem.isAggregate) {
      // Contents move, since a pointer to an element must stay with its index.
      Values.swap(Slice.aggregate(slice, i, elem), Slice.aggregate(slice, j, elem), elem);
    } else if (elem.isReference()) {
      Object held = Elements.getRef(slice.array, a);
      Elements.setRef(slice.array, a, Elements.getRef(slice.array, b));
      Elements.setRef(slice.array, b, held);
    } else {
      long held = Elements.getWord(slice.array, a, elem.element);
      Elements.setWord(
          slice.array, a, elem.element, Elements.getWord(slice.array, b, elem.element));
      Elements.setWord(slice.array, b, elem.element, held);
    }
  }
}
