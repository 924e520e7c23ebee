package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.CodeAddresses;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.Slice;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that one machine shows for pointers, in {@code %p} and as a uintptr. They are dealt
 * in order of first asking, so that a replayed run prints the same ones.
 */
public final class Addresses {
  public final CodeAddresses code = new CodeAddresses();

  /** Keys are objects that compare by identity: arrays, structs, cells, maps and the like. */
  private final Map<Object, Long> dealt = new WeakHashMap<>();

  private long next = 0xc000010000L;

  /** For a pointer, channel, map, func or slice. Zero for nil. */
  public long of(@Nullable Object pointer) {
    if (pointer == null) {
      return 0;
    } else if (pointer instanceof Slice slice) {
      return ofElement(slice.array, slice.offset);
    } else if (pointer instanceof ElementPointer element) {
      return ofElement(element.array, element.place);
    } else if (pointer instanceof FieldPointer field) {
      return of(field.owner) + 8L * field.field;
    } else if (pointer instanceof Closure closure) {
      // Of the wrappers, Go shows a method value's as a function of its own.
      boolean isMethodValue = closure.function.name().endsWith("-fm");
      return code.of(isMethodValue ? closure.function : closure.function.unwrapped(), 0);
    }
    return base(pointer, pointer instanceof Struct struct ? 8L * struct.shape().length() : 8);
  }

  private long ofElement(Object array, int place) {
    long stride = strideBytes(array);
    return base(array, stride * Array.getLength(array)) + stride * place;
  }

  private static long strideBytes(Object array) {
    if (array instanceof byte[]) {
      return 1;
    } else if (array instanceof short[]) {
      return 2;
    }
    return array instanceof int[] || array instanceof float[] ? 4 : 8;
  }

  private synchronized long base(Object target, long sizeBytes) {
    Long known = dealt.get(target);
    if (known != null) {
      return known;
    }
    long address = next;
    next += (sizeBytes + 16) & ~15L;
    dealt.put(target, address);
    return address;
  }
}
