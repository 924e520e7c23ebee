package dev.gmpgo.engine.debug.history;

import dev.gmpgo.runtime.netpoll.PollDesc;
import dev.gmpgo.runtime.netpoll.PollLog;
import dev.gmpgo.runtime.netpoll.Poller;
import dev.gmpgo.vm.layout.Layouts;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.CodeAddresses;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Stepper;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.Str;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** Says, once for each class, what a snapshot has to do about its objects. */
final class Shapes {
  static final class Shape {
    /** Counts the shapes from 0. */
    final int number;

    final Treatment treatment;

    /** Its own fields of primitive types that can change. */
    final FieldAccessor[] words;

    /** Its other fields that can change. */
    final FieldAccessor[] refs;

    /** Its other fields, which only lead on. */
    final FieldAccessor[] constants;

    /** If it is an array. */
    final int elementBytes;

    private long found;

    private Shape(int number, Class<?> type) {
      this.number = number;
      treatment = treatmentOf(type);
      List<Field> fields = treatment == Treatment.IGNORED ? List.of() : fieldsOf(type);
      words = those(fields, /* isWord= */ true, /* isFinal= */ false);
      refs = those(fields, /* isWord= */ false, /* isFinal= */ false);
      constants = those(fields, /* isWord= */ false, /* isFinal= */ true);
      boolean isWide = type == long[].class || type == double[].class;
      elementBytes = type == byte[].class ? 1 : isWide ? Long.BYTES : Integer.BYTES;
    }

    /** Notes that another of its objects has been found. No page may be in use meanwhile. */
    void count() {
      if (++found == MANY_OBJECTS) {
        for (FieldAccessor[] fields : List.of(words, refs, constants)) {
          Arrays.setAll(fields, i -> CompiledAccessor.of(fields[i].field));
        }
      }
    }
  }

  enum Treatment {
    /** It never changes, or belongs to the image, to the debugger or to the outside. */
    IGNORED,
    FIELDS,
    /** An array of a primitive type. */
    NUMBERS,
    /** Any other array. */
    REFERENCES,
    /** It has state in a class of Java's, which {@link Contents} can save. */
    CONTAINER,
    /** It may have state that nothing can save. */
    UNKNOWN
  }

  /** From so many on, a class repays the millisecond that it takes to compile an accessor. */
  private static final int MANY_OBJECTS = 50_000;

  private static final String OURS = "dev.gmpgo.";

  private static final List<Class<?>> IGNORED_TYPES =
      List.of(
          Str.class,
          Complex.class,
          Config.class,
          Stepper.class,
          PollLog.class,
          Layouts.class,
          String.class,
          Long.class,
          Integer.class,
          Boolean.class,
          Double.class,
          Enum.class,
          Class.class,
          Thread.class,
          Throwable.class,
          Path.class,
          BigInteger.class,
          CountDownLatch.class,
          java.util.concurrent.locks.Lock.class,
          java.time.ZoneId.class,
          java.time.zone.ZoneRules.class);

  private static final List<String> IGNORED_PACKAGES =
      List.of(OURS + "vm.bytecode", OURS + "vm.type", OURS + "vm.link");

  private final Map<Class<?>, Shape> known = new IdentityHashMap<>();

  /** Whether it stands for a file, a socket or a process, which no checkpoint can bring back. */
  static boolean isOutside(Class<?> type) {
    return type.getPackageName().equals(OURS + "stdlib.os")
        && !type.getNestHost().getSimpleName().equals("Signals");
  }

  Shape of(Class<?> type) {
    Shape shape = known.get(type);
    if (shape == null) {
      shape = new Shape(known.size(), machinesPart(type));
      known.put(type, shape);
    }
    return shape;
  }

  /**
   * A poller and its places are the machine's, but for what their subclasses hold of the host's.
   */
  private static Class<?> machinesPart(Class<?> type) {
    return Poller.class.isAssignableFrom(type)
        ? Poller.class
        : PollDesc.class.isAssignableFrom(type) ? PollDesc.class : type;
  }

  private static Treatment treatmentOf(Class<?> type) {
    if (type.isArray()) {
      return type.getComponentType().isPrimitive() ? Treatment.NUMBERS : Treatment.REFERENCES;
    } else if (isIgnored(type)) {
      return Treatment.IGNORED;
    } else if (Contents.canSave(type)) {
      return Treatment.CONTAINER;
    }
    Class<?> base = type;
    while (isOurs(base)) {
      base = base.getSuperclass();
    }
    return base == Object.class || base == Record.class ? Treatment.FIELDS : Treatment.UNKNOWN;
  }

  private static boolean isIgnored(Class<?> type) {
    boolean isOfMachine = type == Closure.class || type.getNestHost() == CodeAddresses.class;
    return isOutside(type)
        || (IGNORED_PACKAGES.contains(type.getPackageName()) && !isOfMachine)
        || IGNORED_TYPES.stream().anyMatch(ignored -> ignored.isAssignableFrom(type));
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith(OURS);
  }

  /** A transient field is no part of the machine. */
  private static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> level = type; isOurs(level); level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static FieldAccessor[] those(List<Field> fields, boolean isWord, boolean isFinal) {
    return fields.stream()
        .filter(field -> field.getType().isPrimitive() == isWord)
        .filter(field -> Modifier.isFinal(field.getModifiers()) == isFinal)
        .map(FieldAccessor::new)
        .toArray(FieldAccessor[]::new);
  }
}
