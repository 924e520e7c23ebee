package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.race.Task;
import dev.gmpgo.runtime.event.Annex;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Str;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that a stopped program can get to from some roots. It follows Java's fields, so it
 * also sees through the handles that natives give out, such as a timer's.
 */
final class Reachability {
  /** They hold no Go value, or else lead to all of them. */
  private static final List<Class<?>> OPAQUE =
      List.of(
          Str.class,
          Type.class,
          Function.class,
          G.class,
          M.class,
          Task.class,
          Annex.class,
          Strand.class,
          Machine.class,
          GoRuntime.class);

  private final Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
  private final ArrayDeque<Object> unvisited = new ArrayDeque<>();
  private final Map<Class<?>, List<Field>> references = new HashMap<>();

  /** A root may be a goroutine; one that is merely referred to is not followed. */
  void addRoot(Object root) {
    for (Object next = root; next != null; next = unvisited.poll()) {
      visit(next);
    }
  }

  boolean includes(Object value) {
    return reached.contains(value);
  }

  private void visit(Object value) {
    if (value instanceof Frame frame) {
      for (int slot = 0; slot < frame.sp; slot++) {
        add(frame.refs[slot]);
      }
      add(frame.caller);
    } else if (value instanceof Object[] elements) {
      for (Object element : elements) {
        add(element);
      }
    } else if (value instanceof Collection<?> elements) {
      visit(elements.toArray());
    } else {
      for (Field field : referencesOf(value.getClass())) {
        try {
          add(field.get(value));
        } catch (IllegalAccessException e) {
          throw new LinkageError(e.getMessage(), e);
        }
      }
    }
  }

  private void add(@Nullable Object value) {
    if (value != null && !isOpaque(value) && reached.add(value)) {
      unvisited.add(value);
    }
  }

  private static boolean isOpaque(Object value) {
    for (Class<?> type : OPAQUE) {
      if (type.isInstance(value)) {
        return true;
      }
    }
    return false;
  }

  private List<Field> referencesOf(Class<?> type) {
    List<Field> fields = references.get(type);
    if (fields == null) {
      fields = new ArrayList<>();
      for (Class<?> c = type; !c.getModule().isNamed(); c = c.getSuperclass()) {
        for (Field field : c.getDeclaredFields()) {
          if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
            field.setAccessible(true);
            fields.add(field);
          }
        }
      }
      references.put(type, fields);
    }
    return fields;
  }
}
