package dev.gmpgo.api;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** Gives the results of a Go function the type that a method of a Java interface returns. */
final class JavaResults {
  private JavaResults() {}

  /** A last error that the type has no room for is thrown, or dropped if it is nil. */
  static @Nullable Object of(List<@Nullable Object> results, Class<?> raw, Type wanted)
      throws ScriptException {
    int count = results.size();
    Object last = count == 0 ? null : results.get(count - 1);
    boolean takesAll = count > 1 && raw.isInstance(results) && !(results.get(0) instanceof List);
    if (last instanceof GoError error && !takesAll && !(count == 1 && raw.isInstance(error))) {
      throw new ScriptException(error.message());
    } else if (raw == void.class) {
      return null;
    }
    boolean isOne = count == 1 || (count == 2 && last == null && !takesAll);
    return convert(isOne ? results.get(0) : count == 0 ? null : results, wanted);
  }

  private static @Nullable Object convert(@Nullable Object value, Type wanted)
      throws ScriptException {
    Type bare = wanted instanceof ParameterizedType generic ? generic.getRawType() : wanted;
    if (!(bare instanceof Class<?> type) || (value == null && !type.isPrimitive())) {
      return value;
    }
    Object converted = value;
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    if (value instanceof Number number && !boxed.isInstance(value)) {
      converted = number(number, boxed);
    } else if (value instanceof List<?> list && type.isArray()) {
      converted = Array.newInstance(type.getComponentType(), list.size());
      for (int i = 0; i < list.size(); i++) {
        Array.set(converted, i, convert(list.get(i), type.getComponentType()));
      }
    } else if (wanted instanceof ParameterizedType generic && type.isInstance(value)) {
      converted = withElements(value, generic.getActualTypeArguments());
    }
    if (!boxed.isInstance(converted)) {
      throw new ScriptException("cannot return " + value + " as " + wanted.getTypeName());
    }
    return converted;
  }

  private static @Nullable Object withElements(@Nullable Object value, Type[] types)
      throws ScriptException {
    if (value instanceof List<?> list) {
      List<@Nullable Object> copy = new ArrayList<>();
      for (Object element : list) {
        copy.add(convert(element, types[0]));
      }
      return copy;
    } else if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        copy.put(convert(entry.getKey(), types[0]), convert(entry.getValue(), types[1]));
      }
      return copy;
    }
    return value;
  }

  /** Null if it does not fit. A float may be rounded, and an integer is never cut. */
  private static @Nullable Object number(Number number, Class<?> boxed) {
    if (boxed == Double.class) {
      return number.doubleValue();
    } else if (boxed == Float.class) {
      return number.floatValue();
    }
    if (!(number instanceof Long whole)) {
      return null;
    }
    long n = whole;
    if (boxed == Integer.class && n == (int) n) {
      return (int) n;
    } else if (boxed == Short.class && n == (short) n) {
      return (short) n;
    } else if (boxed == Byte.class && n == (byte) n) {
      return (byte) n;
    } else if (boxed == Character.class && n == (char) n) {
      return (char) n;
    }
    return boxed == BigInteger.class ? BigInteger.valueOf(n) : null;
  }
}
