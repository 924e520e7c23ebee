package dev.gmpgo.vm.value;

import dev.gmpgo.vm.bytecode.Element;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** A pointer to an element of the Java array behind a slice. */
public final class ElementPointer extends Pointer {
  /** Apart, so that only programs that use atomics pay for the lookups. */
  private static final class Handles {
    static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    static final VarHandle REFS = MethodHandles.arrayElementVarHandle(Object[].class);
  }

  public final Object array;
  public final int place;
  private final Element element;

  public ElementPointer(Object array, int place, Element element) {
    this.array = array;
    this.place = place;
    this.element = element;
  }

  @Override
  public long getWord() {
    return Elements.getWord(array, place, element);
  }

  @Override
  public void setWord(long value) {
    Elements.setWord(array, place, element, value);
  }

  @Override
  public @Nullable Object getRef() {
    return ((Object[]) array)[place];
  }

  @Override
  public void setRef(@Nullable Object value) {
    @Nullable Object[] refs = (Object[]) array;
    refs[place] = value;
  }

  @Override
  public boolean casWord(long expected, long value) {
    return array instanceof int[] ints
        ? Handles.INTS.compareAndSet(ints, place, (int) expected, (int) value)
        : Handles.LONGS.compareAndSet((long[]) array, place, expected, value);
  }

  @Override
  public boolean casRef(@Nullable Object expected, @Nullable Object value) {
    return Handles.REFS.compareAndSet((Object[]) array, place, expected, value);
  }

  @Override
  public Object owner() {
    return array;
  }

  @Override
  public int slot() {
    return place;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ElementPointer that && array == that.array && place == that.place;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(array) + place;
  }
}
