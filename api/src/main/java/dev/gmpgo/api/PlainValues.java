package dev.gmpgo.api;

import dev.gmpgo.engine.Hosting;
import dev.gmpgo.stdlib.host.JavaFunc;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies between Java's values and one machine's plain Go values. Package internal/host says what
 * those are, and converts them to and from the types that a program declares.
 */
final class PlainValues {
  /** Ends the walk of a value that contains itself. */
  private static final int MAX_DEPTH = 200;

  private final Types types;
  private final UnaryOperator<HostFunction> supervise;
  private final Type bytes;
  private final Type list;

  /** Go calls what {@code supervise} makes of each host function. */
  PlainValues(Types types, UnaryOperator<HostFunction> supervise) {
    this.types = types;
    this.supervise = supervise;
    bytes = types.sliceOf(types.basic(TypeKind.UINT8));
    list = types.sliceOf(types.of(new TypeDesc.Interface(List.of())));
  }

  /** Throws IllegalArgumentException for a value that Go has no form of. */
  Slice toGo(Collection<? extends @Nullable Object> values) {
    return slice(values, MAX_DEPTH);
  }

  /** The type that a value has when Go code finds it in an interface. */
  static String naturalType(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.keySet().stream().allMatch(CharSequence.class::isInstance)
          ? "map[string]any"
          : "map[any]any";
    } else if (value instanceof GoError) {
      return "error";
    } else if (value instanceof byte[]) {
      return "[]byte";
    } else if (value instanceof Collection || (value != null && value.getClass().isArray())) {
      return "[]any";
    } else if (value instanceof Double || value instanceof Float) {
      return "float64";
    } else if (value instanceof BigInteger big && big.bitLength() == Long.SIZE) {
      return "uint64";
    } else if (value instanceof Number || value instanceof Character) {
      return "int";
    } else if (value instanceof CharSequence) {
      return "string";
    } else if (value instanceof HostFunction) {
      return "func(...any) any";
    } else if (value instanceof Record) {
      return "map[string]any";
    }
    return value instanceof Boolean ? "bool" : "any";
  }

  /** A copy that equals a later one unless Go would be given something else for the value. */
  static @Nullable Object snapshot(@Nullable Object value) {
    return snapshot(value, MAX_DEPTH);
  }

  private static @Nullable Object snapshot(@Nullable Object value, int room) {
    Collection<? extends @Nullable Object> parts;
    if (value instanceof byte[] array) {
      return ByteBuffer.wrap(array.clone());
    } else if (value instanceof Collection<?> elements) {
      parts = elements;
    } else if (value instanceof Map<?, ?> map) {
      parts = pairs(map);
    } else if (value instanceof Record record) {
      parts = components(record);
    } else if (value != null && value.getClass().isArray()) {
      parts = elements(value);
    } else {
      return value instanceof CharSequence text ? text.toString() : value;
    }
    requireRoom(room);
    List<@Nullable Object> copy = new ArrayList<>(List.of(naturalType(value)));
    parts.forEach(part -> copy.add(snapshot(part, room - 1)));
    return copy;
  }

  private static void requireRoom(int room) {
    if (room == 0) {
      throw new IllegalArgumentException("a value contains itself or is nested too deeply to copy");
    }
  }

  Slice pairsToGo(Map<?, ?> map) {
    return slice(pairs(map), MAX_DEPTH);
  }

  List<@Nullable Object> toJava(@Nullable Slice values) {
    List<@Nullable Object> copy = new ArrayList<>();
    for (int i = 0; i < Slice.len(values); i++) {
      copy.add(valueToJava((Iface) Slice.getRef(values, i)));
    }
    return Collections.unmodifiableList(copy);
  }

  private Slice slice(Collection<? extends @Nullable Object> values, int room) {
    requireRoom(room);
    return Slice.of(
        values.stream().<@Nullable Object>map(value -> valueToGo(value, room - 1)).toArray());
  }

  private @Nullable Iface valueToGo(@Nullable Object value, int room) {
    if (value == null) {
      return null;
    } else if (value instanceof Boolean truth) {
      return word(TypeKind.BOOL, truth ? 1 : 0);
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      return word(TypeKind.INT64, ((Number) value).longValue());
    } else if (value instanceof BigInteger big && big.bitLength() <= (big.signum() < 0 ? 63 : 64)) {
      return word(big.bitLength() == Long.SIZE ? TypeKind.UINT64 : TypeKind.INT64, big.longValue());
    } else if (value instanceof Character letter) {
      return word(TypeKind.INT64, letter);
    } else if (value instanceof Double || value instanceof Float) {
      return word(TypeKind.FLOAT64, Double.doubleToRawLongBits(((Number) value).doubleValue()));
    } else if (value instanceof CharSequence text) {
      return new Iface(types.basic(TypeKind.STRING), 0, Str.of(text.toString()));
    } else if (value instanceof byte[] array) {
      return new Iface(bytes, 0, Slice.of(array.clone()));
    } else if (value instanceof GoError error) {
      return new Iface(hostType("failure"), 0, Str.of(error.message()));
    } else if (value instanceof GoHandle handle) {
      if (handle.home != this) {
        throw new IllegalArgumentException(handle + " belongs to another machine");
      }
      return handle.plain;
    } else if (value instanceof HostFunction function) {
      HostFunction supervised = supervise.apply(function);
      JavaFunc bridge = arguments -> valueToGo(supervised.call(toJava(arguments)), MAX_DEPTH);
      return new Iface(hostType("javaFunc"), 0, bridge);
    } else if (value instanceof Collection<?> elements) {
      return new Iface(list, 0, slice(elements, room));
    } else if (value.getClass().isArray()) {
      return new Iface(list, 0, slice(elements(value), room));
    } else if (value instanceof Map<?, ?> map) {
      return new Iface(hostType("entries"), 0, slice(pairs(map), room));
    } else if (value instanceof Record record) {
      return new Iface(hostType("entries"), 0, slice(components(record), room));
    }
    throw new IllegalArgumentException("Go has no form of this " + value.getClass().getName());
  }

  private Type hostType(String name) {
    return types.named(Hosting.PACKAGE + "." + name);
  }

  private Iface word(TypeKind kind, long word) {
    return new Iface(types.basic(kind), word, null);
  }

  private static List<@Nullable Object> elements(Object array) {
    @Nullable Object[] boxed = new Object[Array.getLength(array)];
    Arrays.setAll(boxed, i -> Array.get(array, i));
    return Arrays.asList(boxed);
  }

  private static List<@Nullable Object> pairs(Map<?, ?> map) {
    List<@Nullable Object> pairs = new ArrayList<>();
    map.forEach((key, value) -> Collections.addAll(pairs, key, value));
    return pairs;
  }

  private static List<@Nullable Object> components(Record record) {
    List<@Nullable Object> pairs = new ArrayList<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        Method accessor = component.getAccessor();
        accessor.trySetAccessible();
        Collections.addAll(pairs, component.getName(), accessor.invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(
            "cannot read " + component + " of " + record.getClass(), e);
      }
    }
    return pairs;
  }

  private @Nullable Object valueToJava(@Nullable Iface plain) {
    if (plain == null) {
      return null;
    }
    return switch (plain.type.kind) {
      case BOOL -> Boolean.valueOf(plain.word != 0);
      case INT64 -> Long.valueOf(plain.word);
      case UINT64 ->
          plain.word >= 0
              ? Long.valueOf(plain.word)
              : new BigInteger(Long.toUnsignedString(plain.word));
      case FLOAT64 -> Double.valueOf(Double.longBitsToDouble(plain.word));
      case STRING ->
          plain.type.definition != null
              ? new GoError(Str.text((Str) plain.ref))
              : Str.text((Str) plain.ref);
      default -> sliceToJava(plain, (Slice) plain.ref);
    };
  }

  private Object sliceToJava(Iface plain, @Nullable Slice slice) {
    if (plain.type == bytes) {
      return slice == null
          ? new byte[0]
          : Arrays.copyOfRange(slice.bytes(), slice.offset, slice.offset + slice.length);
    } else if (plain.type == list) {
      return toJava(slice);
    } else if (plain.type == hostType("entries")) {
      List<@Nullable Object> pairs = toJava(slice);
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      for (int i = 0; i < pairs.size(); i += 2) {
        map.put(pairs.get(i), pairs.get(i + 1));
      }
      return Collections.unmodifiableMap(map);
    }
    Iface typeName = (Iface) Objects.requireNonNull(Slice.getRef(slice, 1));
    return new GoHandle(this, plain, Str.text((Str) typeName.ref));
  }
}
