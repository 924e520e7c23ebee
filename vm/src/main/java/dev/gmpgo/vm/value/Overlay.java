package dev.gmpgo.vm.value;

import dev.gmpgo.vm.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the Java array of a {@link Slice} that package unsafe has laid over memory of
 * another type. A place counts leaves, as it does in an array.
 */
public abstract class Overlay {
  protected Overlay() {}

  public abstract long getWord(int place);

  public abstract void setWord(int place, long value);

  /** Never null if the leaves are aggregates. */
  public abstract @Nullable Object getRef(int place);

  public abstract void setRef(int place, @Nullable Object value);

  /** The pointer to a leaf that is not an aggregate. */
  public abstract Pointer pointer(int place);

  /** Something that equals what any overlay gives for a leaf at the same address. */
  public abstract Object identity(int place);

  public abstract Type leaf();
}
