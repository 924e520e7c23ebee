package dev.gmpgo.vm.value;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** A pointer to anything but an aggregate. Two are {@code equals} when they have one target. */
public abstract class Pointer {
  protected Pointer() {}

  public abstract long getWord();

  public abstract void setWord(long value);

  public abstract @Nullable Object getRef();

  public abstract void setRef(@Nullable Object value);

  /**
   * Sequentially consistent, for a 32- or 64-bit integer. Both words must be extended as the
   * target's type extends them.
   */
  public abstract boolean casWord(long expected, long value);

  public abstract boolean casRef(@Nullable Object expected, @Nullable Object value);

  /** The object that has the variable. */
  public Object owner() {
    return this;
  }

  /** The number of the variable among those of its {@link #owner}. */
  public int slot() {
    return 0;
  }

  public long getWordVolatile() {
    long value = getWord();
    VarHandle.acquireFence();
    return value;
  }

  public void setWordVolatile(long value) {
    VarHandle.releaseFence();
    setWord(value);
    VarHandle.fullFence();
  }

  public final @Nullable Object getRefVolatile() {
    Object value = getRef();
    VarHandle.acquireFence();
    return value;
  }

  public final void setRefVolatile(@Nullable Object value) {
    VarHandle.releaseFence();
    setRef(value);
    VarHandle.fullFence();
  }
}
