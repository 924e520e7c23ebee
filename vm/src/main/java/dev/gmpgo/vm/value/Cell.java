package dev.gmpgo.vm.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** A variable on the heap, and the pointer to it. Its type decides which field it uses. */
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
    return ref;
  }

  @Override
  public void setRef(@Nullable Object value) {
    ref = value;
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
