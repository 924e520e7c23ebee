package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * A pointer to a struct, into memory that holds something else. Translated code can reach its
 * fields if it is of the package of the conversion, or was translated after the first view of its
 * shape.
 */
final class StructView extends Struct {
  final Address address;
  private final Conversion conversion;
  private final Type type;

  StructView(Conversion conversion, Address address, Type type) {
    this.conversion = conversion;
    this.address = address;
    this.type = type;
  }

  Address addressOf(int field) {
    return address.plus(type.storage().offsets[field]);
  }

  @Override
  public long getWord(int field) {
    return new Bytes(conversion).loadWord(addressOf(field), typeOf(field));
  }

  @Override
  public void setWord(int field, long value) {
    new Bytes(conversion).storeWord(addressOf(field), typeOf(field), value);
  }

  @Override
  public @Nullable Object getRef(int field) {
    return typeOf(field).isAggregate
        ? conversion.pointerAt(addressOf(field), typeOf(field))
        : new Headers(conversion).load(addressOf(field), typeOf(field));
  }

  @Override
  public void setRef(int field, @Nullable Object value) {
    new Headers(conversion).store(addressOf(field), typeOf(field), value);
  }

  @Override
  public boolean casWord(int field, long expected, long value) {
    return variable(field).casWord(expected, value);
  }

  @Override
  public boolean casRef(int field, @Nullable Object expected, @Nullable Object value) {
    return variable(field).casRef(expected, value);
  }

  @Override
  public Struct blank() {
    return type.storage().prototype().blank();
  }

  @Override
  public Struct shallowCopy() {
    Struct copy = blank();
    copyFields(this, copy);
    return copy;
  }

  @Override
  public void shallowAssign(Struct from) {
    copyFields(from.shallowCopy(), this);
  }

  @Override
  public void shallowSwap(Struct other) {
    Struct held = shallowCopy();
    shallowAssign(other);
    other.shallowAssign(held);
  }

  @Override
  public boolean sameWords(Struct other) {
    return shallowCopy().sameWords(other.shallowCopy());
  }

  @Override
  public long hashWords() {
    return shallowCopy().hashWords();
  }

  @Override
  public String shape() {
    return type.storage().shape;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StructView that
        && address.equals(that.address)
        && conversion.memory.likeness.alike(type, that.type);
  }

  @Override
  public int hashCode() {
    return address.hashCode();
  }

  Type typeOf(int field) {
    return type.fields().get(field).type();
  }

  Pointer variable(int field) {
    return (Pointer) conversion.pointerAt(addressOf(field), typeOf(field));
  }

  private void copyFields(Struct from, Struct to) {
    for (int field = 0; field < type.fields().size(); field++) {
      if (typeOf(field).isReference()) {
        to.setRef(field, from.getRef(field));
      } else {
        to.setWord(field, from.getWord(field));
      }
    }
  }
}
