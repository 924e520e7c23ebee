package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a slice that is a view, for a native, which knows only Java's arrays. What the native
 * changes is written back when it returns.
 */
public final class Loan {
  public final Slice copy;

  private final Slice view;
  private final Slice original;
  private final Type leaf;
  private final @Nullable Loan earlier;

  public Loan(Slice view, @Nullable Loan earlier) {
    this.view = view;
    this.earlier = earlier;
    leaf = ((ElementsView) view.array).leaf();
    copy = Slices.plain(view);
    original = Slice.make(leaf, view.length, view.length);
    Slices.copy(original, copy, leaf);
  }

  /** Whether a native needs a copy of the slice. */
  public static boolean isNeeded(Slice slice) {
    return slice.array instanceof ElementsView view && !view.leaf().isAggregate;
  }

  /** Ends this loan and the earlier ones. */
  public void settle() {
    for (int i = 0; i < view.length; i++) {
      if (leaf.isReference()) {
        if (Slice.getRef(copy, i) != Slice.getRef(original, i)) {
          Slice.setRef(view, i, Slice.getRef(copy, i));
        }
      } else if (word(copy, i) != word(original, i)) {
        Slice.setWord(view, i, leaf.element, word(copy, i));
      }
    }
    if (earlier != null) {
      earlier.settle();
    }
  }

  private long word(Slice slice, int index) {
    return Slice.getWord(slice, index, leaf.element);
  }
}
