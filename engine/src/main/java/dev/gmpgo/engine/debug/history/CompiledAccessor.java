package dev.gmpgo.engine.debug.history;

import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Reads a field as fast as code that names it. This class is defined again for each field, with the
 * getter as a constant, so that HotSpot compiles each loop to plain loads, whose cache misses
 * overlap. That is why it repeats the loops of its superclass.
 */
final class CompiledAccessor extends FieldAccessor {
  /** Null in the class that is only the pattern. */
  private static final @Nullable MethodHandle GETTER = ownGetter();

  CompiledAccessor(Field field) {
    super(field);
  }

  static FieldAccessor of(Field field) {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    try (InputStream pattern =
        CompiledAccessor.class.getResourceAsStream("CompiledAccessor.class")) {
      byte[] bytes = requireNonNull(pattern).readAllBytes();
      return (FieldAccessor)
          lookup
              .defineHiddenClassWithClassData(bytes, getterOf(field), /* initialize= */ true)
              .lookupClass()
              .getDeclaredConstructor(Field.class)
              .newInstance(field);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static MethodHandle getterOf(Field field) throws ReflectiveOperationException {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    MethodHandle getter = lookup.unreflectGetter(field);
    Class<?> type = field.getType();
    if (type == double.class) {
      getter =
          MethodHandles.filterReturnValue(
              getter,
              lookup.findStatic(Double.class, "doubleToRawLongBits", methodType(long.class, type)));
    } else if (type == float.class) {
      getter =
          MethodHandles.filterReturnValue(
              getter,
              lookup.findStatic(Float.class, "floatToRawIntBits", methodType(int.class, type)));
    }
    return MethodHandles.explicitCastArguments(
        getter, methodType(type.isPrimitive() ? long.class : Object.class, Object.class));
  }

  private static @Nullable MethodHandle ownGetter() {
    try {
      return MethodHandles.classData(
          MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  int nextChange(Object[] objects, @Nullable Object[] column, int from) {
    for (int i = from; i < objects.length; i++) {
      if (ref(objects[i]) != column[i]) {
        return i;
      }
    }
    return -1;
  }

  @Override
  int nextChange(Object[] objects, long[] column, int from) {
    for (int i = from; i < objects.length; i++) {
      if (word(objects[i]) != column[i]) {
        return i;
      }
    }
    return -1;
  }

  @Override
  @Nullable Object ref(Object object) {
    try {
      return (Object) requireNonNull(GETTER).invokeExact(object);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  long word(Object object) {
    try {
      return (long) requireNonNull(GETTER).invokeExact(object);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
