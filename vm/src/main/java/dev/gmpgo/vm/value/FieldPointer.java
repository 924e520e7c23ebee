package dev.gmpgo.vm.value;

import dev.gmpgo.vm.layout.Struct;
import org.jspecify.annotations.Nullable;

/** A pointer to a field of a struct. */
public final class FieldPointer extends Pointer {
  public final Struct owner;
  public final int field;

  public FieldPointer(Struct owner, int field) {
    this.owner = owner;
    this.field = field;
  }

  @Override
  public long getWord() {
    return owner.getWord(field);
  }

  @Override
  public void setWord(long value) {
    owner.setWord(field, value);
  }

  @Override
  public @Nullable Object getRef() {
    return owner.getRef(field);
  }

  @Override
  public void setRef(@Nullable Object value) {
    owner.setRef(field, value);
  }

  @Override
  public boolean casWord(long expected, long value) {
    return owner.casWord(field, expected, value);
  }

  @Override
  public boolean casRef(@Nullable Object expected, @Nullable Object value) {
    return owner.casRef(field, expected, value);
  }

  @Override
  public Object owner() {
    return owner;
  }

  @Override
  public int slot() {
    return field;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldPointer that && owner == that.owner && field == that.field;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(owner) + field;
  }
}
