package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Overlay;
import dev.gmpgo.vm.value.Pointer;
import org.jspecify.annotations.Nullable;

/** The elements of a slice or an array, in memory that holds something else. */
final class ElementsView extends Overlay {
  final Address start;
  private final Conversion conversion;
  private final Type leaf;

  ElementsView(Conversion conversion, Address start, Type elem) {
    this.conversion = conversion;
    this.start = start;
    this.leaf = elem.storage().leaf;
  }

  @Override
  public long getWord(int place) {
    return new Bytes(conversion).loadWord(at(place), leaf);
  }

  @Override
  public void setWord(int place, long value) {
    new Bytes(conversion).storeWord(at(place), leaf, value);
  }

  @Override
  public @Nullable Object getRef(int place) {
    return leaf.isAggregate
        ? conversion.pointerAt(at(place), leaf)
        : new Headers(conversion).load(at(place), leaf);
  }

  @Override
  public void setRef(int place, @Nullable Object value) {
    new Headers(conversion).store(at(place), leaf, value);
  }

  @Override
  public Pointer pointer(int place) {
    return (Pointer) conversion.pointerAt(at(place), leaf);
  }

  @Override
  public Object identity(int place) {
    return at(place);
  }

  @Override
  public Type leaf() {
    return leaf;
  }

  Address at(int place) {
    return start.plus(place * leaf.storage().sizeBytes);
  }
}
