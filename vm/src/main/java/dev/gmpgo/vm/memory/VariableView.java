package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * A pointer to a type that is no aggregate, into memory that holds something else.
 *
 * <p>An atomic operation is that of the variable underneath if it is one integer or pointer of the
 * same size. Otherwise it takes the lock of the object that has the first byte, and so is atomic
 * among views.
 */
final class VariableView extends Pointer {
  final Address address;
  final Type type;
  private final Conversion conversion;

  VariableView(Conversion conversion, Address address, Type type) {
    this.conversion = conversion;
    this.address = address;
    this.type = type;
  }

  @Override
  public long getWord() {
    return new Bytes(conversion).loadWord(address, type);
  }

  @Override
  public void setWord(long value) {
    new Bytes(conversion).storeWord(address, type, value);
  }

  @Override
  public @Nullable Object getRef() {
    return new Headers(conversion).load(address, type);
  }

  @Override
  public void setRef(@Nullable Object value) {
    new Headers(conversion).store(address, type, value);
  }

  @Override
  public long getWordVolatile() {
    synchronized (owner()) {
      return super.getWordVolatile();
    }
  }

  @Override
  public void setWordVolatile(long value) {
    synchronized (owner()) {
      super.setWordVolatile(value);
    }
  }

  @Override
  public boolean casWord(long expected, long value) {
    Address leaf = sameSized(Kind.WORD);
    if (leaf != null) {
      return ((Pointer) leaf.base)
          .casWord(
              Bytes.toWord(expected, leaf.type().element),
              Bytes.toWord(value, leaf.type().element));
    }
    synchronized (owner()) {
      boolean same = getWord() == expected;
      if (same) {
        super.setWordVolatile(value);
      }
      return same;
    }
  }

  @Override
  public boolean casRef(@Nullable Object expected, @Nullable Object value) {
    Address leaf = sameSized(Kind.REF);
    if (leaf != null) {
      Headers headers = new Headers(conversion);
      Pointer variable = (Pointer) leaf.base;
      Object seen = variable.getRefVolatile();
      return Equality.samePointer(headers.recast(seen, leaf.type(), type), expected)
          && variable.casRef(seen, headers.recast(value, type, leaf.type()));
    }
    synchronized (owner()) {
      boolean same = Equality.samePointer(getRef(), expected);
      if (same) {
        setRefVolatile(value);
      }
      return same;
    }
  }

  @Override
  public Object owner() {
    Object base = address.innermost().base;
    return base instanceof Pointer variable ? variable.owner() : base;
  }

  @Override
  public int slot() {
    return address.innermost().base instanceof Pointer variable ? variable.slot() : 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VariableView that && address.equals(that.address);
  }

  @Override
  public int hashCode() {
    return address.hashCode();
  }

  /** The one variable that this covers, if that is held in the given kind of slot. */
  private @Nullable Address sameSized(Kind kind) {
    Address leaf = address.innermost();
    return leaf.isInLeaf()
            && leaf.offset == 0
            && leaf.type().slotKind() == kind
            && leaf.sizeBytes() == type.kind.sizeBytes
        ? leaf
        : null;
  }
}
