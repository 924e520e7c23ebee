package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.Pointer;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** An address that does not keep its object alive. Two are equal while they have one target. */
public final class WeakAddress extends WeakReference<Object> {
  private static final int NO_FIELD = -1;

  private final Address.Form form;
  private final @Nullable Type type;
  private final long offset;
  private final int field;
  private final int hash;

  public WeakAddress(Address address, ReferenceQueue<Object> queue) {
    super(address.base instanceof Pointer pointer ? pointer.owner() : address.base, queue);
    form = address.form;
    type = address.hasType() ? address.type() : null;
    offset = address.offset;
    field = address.base instanceof FieldPointer pointer ? pointer.field : NO_FIELD;
    hash = address.base.hashCode() + Long.hashCode(offset);
  }

  /** Null once the object has been collected. */
  public @Nullable Address address() {
    Object owner = get();
    if (owner == null) {
      return null;
    }
    Object base = field == NO_FIELD ? owner : new FieldPointer((Struct) owner, field);
    return new Address(form, base, type, offset);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    Object owner = get();
    return other == this
        || (other instanceof WeakAddress that
            && owner != null
            && that.refersTo(owner)
            && field == that.field
            && offset == that.offset);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
