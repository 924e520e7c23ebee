package dev.gmpgo.vm.type;

import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out the method set of a concrete type, one depth of embedding at a time. A name at one
 * depth hides it at all deeper ones, and counts only if it occurs there once.
 */
final class MethodSets {
  /** A type reached by {@code path}, through a pointer if {@code addressable}. */
  private record Embedded(Type type, int[] path, boolean addressable, boolean reachedTwice) {}

  private final List<Method> methods = new ArrayList<>();
  private final Set<String> hidden = new HashSet<>();
  private final Set<Type> visited = new HashSet<>();

  private final Map<Type, TypeDef> former;

  private MethodSets(Map<Type, TypeDef> former) {
    this.former = former;
  }

  /** The method set, were the types in {@code former} still defined as it says. */
  static List<Method> of(Type type, Map<Type, TypeDef> former) {
    boolean pointer = type.kind == TypeKind.POINTER && type.definition == null;
    Type base = pointer ? type.elem() : type;
    if (base.kind == TypeKind.INTERFACE) {
      return List.of();
    }
    MethodSets set = new MethodSets(former);
    List<Embedded> level = List.of(new Embedded(base, new int[0], pointer, false));
    while (!level.isEmpty()) {
      level = set.visit(level);
    }
    Collections.sort(set.methods);
    return List.copyOf(set.methods);
  }

  /** Adds the methods found at one depth, and returns the types at the next. */
  private List<Embedded> visit(List<Embedded> level) {
    Set<String> names = new HashSet<>();
    Set<String> ambiguous = new HashSet<>();
    List<Method> candidates = new ArrayList<>();
    Map<Type, Embedded> next = new HashMap<>();
    for (Embedded at : level) {
      if (!visited.add(at.type)) {
        continue;
      }
      for (Method method : declaredOn(at.type)) {
        String name = qualified(method.pkgPath, method.name);
        if (!names.add(name) || at.reachedTwice) {
          ambiguous.add(name);
        } else if (at.addressable || !method.pointerReceiver) {
          candidates.add(method.promotedThrough(at.path));
        }
      }
      List<Field> fields = at.type.kind == TypeKind.STRUCT ? at.type.fields() : List.of();
      for (int i = 0; i < fields.size(); i++) {
        Field field = fields.get(i);
        String name = qualified(field.pkgPath(), field.name());
        if (!names.add(name)) {
          ambiguous.add(name);
        }
        if (field.embedded()) {
          boolean pointer = field.type().kind == TypeKind.POINTER;
          Type type = pointer ? field.type().elem() : field.type();
          int[] path = Arrays.copyOf(at.path, at.path.length + 1);
          path[at.path.length] = i;
          boolean twice = at.reachedTwice || next.containsKey(type);
          next.put(type, new Embedded(type, path, at.addressable || pointer, twice));
        }
      }
    }
    for (Method method : candidates) {
      String name = qualified(method.pkgPath, method.name);
      if (!hidden.contains(name) && !ambiguous.contains(name)) {
        methods.add(method);
      }
    }
    hidden.addAll(names);
    return new ArrayList<>(next.values());
  }

  private List<Method> declaredOn(Type type) {
    if (type.kind == TypeKind.INTERFACE) {
      return type.methods();
    }
    List<Method> declared = new ArrayList<>();
    if (type.definition != null) {
      for (TypeDef.Method m : former.getOrDefault(type, type.definition).methods()) {
        declared.add(
            new Method(type.types, m.signature(), m.function(), m.pointerReceiver(), new int[0]));
      }
    }
    return declared;
  }

  private static String qualified(String pkgPath, String name) {
    return pkgPath.isEmpty() ? name : pkgPath + "." + name;
  }
}
