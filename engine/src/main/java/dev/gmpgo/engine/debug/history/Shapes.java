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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** Says, once for each class, what a snapshot has to do about its objects. */
final class Shapes {
  /**
   * @param words its own fields of primitive types that can change
   * @param refs its other fields that can change
   * @param constants its other fields, which only lead on
   */
  record Shape(Treatment treatment, List<Field> words, List<Field> refs, List<Field> constants) {}

  enum Treatment {
    /** It never changes, or belongs to the image, to the debugger or to the outside. */
    IGNORED,
    FIELDS,
    ARRAY,
    /** It has state in a class of Java's, which {@link Contents} can save. */
    CONTAINER,
    /** It may have state that nothing can save. */
    UNKNOWN
  }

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

  private final Map<Class<?>, Shape> known = new HashMap<>();

  /** Whether it stands for a file, a socket or a process, which no checkpoint can bring back. */
  static boolean isOutside(Class<?> type) {
    return type.getPackageName().equals(OURS + "stdlib.os")
        && !type.getNestHost().getSimpleName().equals("Signals");
  }

  Shape of(Class<?> type) {
    Shape shape = known.get(type);
    if (shape == null) {
      shape =
          new Shape(
              treatmentOf(machinesPart(type)),
              new ArrayList<>(),
              new ArrayList<>(),
              new ArrayList<>());
      for (Class<?> level = machinesPart(type);
          shape.treatment != Treatment.IGNORED && level != null && isOurs(level);
          level = level.getSuperclass()) {
        addFields(level, shape);
      }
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
      return Treatment.ARRAY;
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

  private static void addFields(Class<?> level, Shape shape) {
    for (Field field : level.getDeclaredFields()) {
      boolean isFinal = Modifier.isFinal(field.getModifiers());
      boolean isWord = field.getType().isPrimitive();
      if (!Modifier.isStatic(field.getModifiers()) && !(isFinal && isWord)) {
        field.setAccessible(true);
        (isWord ? shape.words : isFinal ? shape.constants : shape.refs).add(field);
      }
    }
  }
}
