package dev.gmpgo.vm.layout;

import dev.gmpgo.vm.bytecode.Constant;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A struct, or a pointer to one. {@link Layouts} generates a subclass for each shape, with public
 * Java fields that {@link FieldAccess} names. A layout does not know the types of nested
 * aggregates, so {@code Values} makes, copies and compares whole values.
 */
public abstract class Struct {
  /** Odd, and with its bits well mixed: 2^64 divided by the golden ratio. */
  public static final long HASH_MULTIPLIER = 0x9e3779b97f4a7c15L;

  protected Struct() {}

  /** A word or float field. */
  public abstract long getWord(int field);

  public abstract void setWord(int field, long value);

  public abstract @Nullable Object getRef(int field);

  public abstract void setRef(int field, @Nullable Object value);

  /** Sequentially consistent, and only for a word field. */
  public abstract boolean casWord(int field, long expected, long value);

  public abstract boolean casRef(int field, @Nullable Object expected, @Nullable Object value);

  /** Another struct of this layout, with every field zero or null. */
  public abstract Struct blank();

  public abstract Struct shallowCopy();

  /** Overwrites every field, references included, with those of a struct of the same layout. */
  public abstract void shallowAssign(Struct from);

  public abstract void shallowSwap(Struct other);

  /** Whether the word fields equal those of a struct of the same layout. */
  public abstract boolean sameWords(Struct other);

  public abstract long hashWords();

  /** As in {@link Constant.Shape}. */
  public abstract String shape();

  /** Another struct of this layout, whose fields have the values of consecutive slots. */
  public final Struct withFields(long[] words, @Nullable Object[] refs, int first) {
    Struct struct = blank();
    String shape = shape();
    for (int field = 0; field < shape.length(); field++) {
      if (Constant.Shape.isReference(shape.charAt(field))) {
        struct.setRef(field, refs[first + field]);
      } else {
        struct.setWord(field, words[first + field]);
      }
    }
    return struct;
  }

  public final long getWordVolatile(int field) {
    long value = getWord(field);
    VarHandle.acquireFence();
    return value;
  }

  public final void setWordVolatile(int field, long value) {
    VarHandle.releaseFence();
    setWord(field, value);
    VarHandle.fullFence();
  }

  public final @Nullable Object getRefVolatile(int field) {
    Object value = getRef(field);
    VarHandle.acquireFence();
    return value;
  }

  public final void setRefVolatile(int field, @Nullable Object value) {
    VarHandle.releaseFence();
    setRef(field, value);
    VarHandle.fullFence();
  }
}
