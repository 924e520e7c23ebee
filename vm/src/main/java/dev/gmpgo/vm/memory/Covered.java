package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.Pointer;
import java.util.ArrayList;
import java.util.List;

/**
 * Variables that lie under a view: {@code count} of those of {@code owner}, numbered as by {@link
 * Pointer#slot}.
 *
 * @param bytes {@link #WHOLE}, or a bit for each byte that is covered of just one variable
 */
public record Covered(Object owner, int first, int count, int bytes) {
  /** The largest variable that is no aggregate, a slice, has 24 bytes. */
  public static final int WHOLE = -1;

  /** Whether a pointer, a struct or the array of a slice only stands for other variables. */
  public static boolean isView(Object object) {
    return object instanceof VariableView
        || object instanceof StructView
        || object instanceof ElementsView;
  }

  /** What some of a view's fields or elements cover; as slot 0, what a pointer's target does. */
  public static List<Covered> by(Object view, int first, int count) {
    List<Covered> found = new ArrayList<>();
    if (view instanceof ElementsView elements) {
      add(elements.at(first), count * size(elements.leaf()), found);
    } else if (view instanceof StructView struct) {
      for (int field = first; field < first + count; field++) {
        add(struct.addressOf(field), size(struct.typeOf(field)), found);
      }
    } else if (view instanceof VariableView variable) {
      add(variable.address, size(variable.type), found);
    }
    return found;
  }

  /** It stops at the end of what is known, where the access itself will fail. */
  private static void add(Address start, long sizeBytes, List<Covered> found) {
    for (long done = 0; done < sizeBytes; ) {
      Address at = start.plus(done).innermost();
      if (!at.holds(1)) {
        return;
      }
      done += at.isInLeaf() ? addRun(at, sizeBytes - done, found) : 1;
    }
  }

  /** Adds what begins in one variable, and returns how many bytes that is. */
  private static long addRun(Address leaf, long mostBytes, List<Covered> found) {
    Pointer variable = (Pointer) leaf.base;
    long size = leaf.sizeBytes();
    if (leaf.offset > 0 || mostBytes < size) {
      long length = Math.min(mostBytes, size - leaf.offset);
      int bytes = (int) (((1L << length) - 1) << leaf.offset);
      found.add(new Covered(variable.owner(), variable.slot(), 1, bytes));
      return length;
    }
    long count = 1;
    if (variable instanceof ElementPointer) {
      Address array = Address.at(variable, leaf.type());
      count = Math.min(mostBytes, array.sizeBytes() - array.offset) / size;
    }
    found.add(new Covered(variable.owner(), variable.slot(), (int) count, WHOLE));
    return count * size;
  }

  private static long size(Type type) {
    return type.storage().sizeBytes;
  }
}
