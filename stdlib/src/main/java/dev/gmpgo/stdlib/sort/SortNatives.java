package dev.gmpgo.stdlib.sort;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Bound;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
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
    Slices.swap((Slice) Values.nonNil(x.ref), i, j, x.type.elem());
  }
}
