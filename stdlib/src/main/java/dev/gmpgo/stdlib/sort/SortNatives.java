package dev.gmpgo.stdlib.sort;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Elements;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** Reaches the elements of a slice that an interface holds. */
public final class SortNatives {
  private SortNatives() {}

  public static int sliceLen(@Nullable Iface x) {
    if (x == null || x.type.kind != TypeKind.SLICE) {
      String kind = x == null ? "zero" : x.type.kind.goName;
      throw Faults.panic("reflect: call of Swapper on " + kind + " Value");
    }
    return Slice.len((Slice) x.ref);
  }

  public static void swapElements(Iface x, int i, int j) {
    Slice slice = (Slice) Values.nonNil(x.ref);
    Type elem = x.type.elem();
    int a = slice.offset + i;
    int b = slice.offset + j;
    if (elem.isAggregate) {
      // Contents move, since a pointer to an element must stay with its index.
      Values.swap(Slice.aggregate(slice, i, elem), Slice.aggregate(slice, j, elem), elem);
    } else if (slice.array instanceof Object[] refs) {
      Object held = refs[a];
      refs[a] = refs[b];
      refs[b] = held;
    } else {
      long held = Elements.getWord(slice.array, a, elem.element);
      Elements.setWord(
          slice.array, a, elem.element, Elements.getWord(slice.array, b, elem.element));
      Elements.setWord(slice.array, b, elem.element, held);
    }
  }
}
