package dev.gmpgo.vm.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A variable on the heap, and the pointer to it. Its type decides which field it uses.
 *
 * <p>A slice may use both, so that appending to it or shortening it allocates nothing: a word that
 * is not zero is one more than its length, which overrides the object's. So reach a reference that
 * may be a slice through the methods.
 */
public final class Cell extends Pointer {
  public long word;
  public @Nullable Object ref;

  /** Apart, so that only programs that use atomics pay for the lookups. */
  private static final class Handles {
    static final VarHandle WORD = find("word", long.class);
    static final VarHandle REF = find("ref", Object.class);

    private static VarHandle find(String name, Class<?> type) {
      try {
        return MethodHandles.lookup().findVarHandle(Cell.class, name, type);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
  }

  public Cell() {}

  @Override
  public long getWord() {
    return word;
  }

  @Override
  public void setWord(long value) {
    word = value;
  }

  @Override
  public @Nullable Object getRef() {
    Object held = ref;
    long override = word;
    return (override != 0 && held instanceof Slice slice) ? withLength(slice, override - 1) : held;
  }

  @Override
  public void setRef(@Nullable Object value) {
    ref = value;
    word = 0;
  }

  /** The length of the slice in it, given its {@link #ref}, which a race may have made stale. */
  public int sliceLength(@Nullable Slice base) {
    long override = word;
    return override == 0 ? Slice.len(base) : Slice.fitLength(base, (int) override - 1);
  }

  /** Stores {@code base[:length]}. */
  public void setSlice(@Nullable Slice base, int length) {
    if (ref != base) {
      ref = base;
    }
    word = length + 1L;
  }

  /** Leaves the object for the next reader. Readers may race to, since they store equal values. */
  private Slice withLength(Slice base, long length) {
    if (base.length == length) {
      return base;
    }
    Slice exact = base.withLength((int) length);
    ref = exact;
    return exact;
  }

  @Override
  public boolean casWord(long expected, long value) {
    return Handles.WORD.compareAndSet(this, expected, value);
  }

  @Override
  public boolean casRef(@Nullable Object expected, @Nullable Object value) {
    return Handles.REF.compareAndSet(this, expected, value);
  }
}
