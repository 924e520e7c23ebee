package dev.gmpgo.compiler.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds fields and methods through embedding. */
public final class Members {
  /** The order of {@link #sort}, in which two methods are equal if they have the same name. */
  public static final Comparator<FuncSymbol> ORDER = new MethodOrder();

  private Members() {}

  /** A type reached through embedded fields; {@code repeated} if by several ways at one depth. */
  private record Step(Type type, List<Integer> path, boolean indirect, boolean repeated) {}

  /**
   * What {@code x.name} selects in code of package {@code from}, or null if that is nothing or
   * ambiguous. Whether {@code x} is addressable is not considered.
   */
  public static @Nullable Member lookup(Type type, String name, GoPackage from) {
    List<Member> found = shallowest(type, name, from);
    return found.size() == 1 ? found.get(0) : null;
  }

  /** Every member of that name at the least depth that has one: several mean ambiguity. */
  public static List<Member> shallowest(Type type, String name, GoPackage from) {
    List<Member> found = new ArrayList<>();
    Set<Type> seen = new HashSet<>();
    List<Step> level = name.equals("_") ? List.of() : firstLevel(type);
    while (!level.isEmpty()) {
      for (Step step : level) {
        Member member = declaredIn(step, name, from);
        if (member != null) {
          found.addAll(Collections.nCopies(step.repeated ? 2 : 1, member));
        }
      }
      level = found.isEmpty() ? nextLevel(level, seen) : List.of();
    }
    // A defined pointer type has the fields of its base, but not the methods.
    boolean definedPointer = type instanceof NamedType && type.underlying() instanceof PointerType;
    return definedPointer && found.size() == 1 && found.get(0).method() != null ? List.of() : found;
  }

  private static List<Step> firstLevel(Type type) {
    if (!(type.underlying() instanceof PointerType pointer)) {
      return List.of(new Step(type, List.of(), false, false));
    }
    Type base = pointer.element();
    boolean opaque = base instanceof TypeParam || Types.isInterface(base);
    return opaque ? List.of() : List.of(new Step(base, List.of(), true, false));
  }

  private static List<Step> nextLevel(List<Step> level, Set<Type> seen) {
    for (Step step : level) {
      seen.add(step.type instanceof NamedType named ? named.origin() : step.type);
    }
    Map<TypeKey, Step> next = new LinkedHashMap<>();
    for (Step step : level) {
      List<StructField> fields = fieldsOf(step.type);
      for (int i = 0; i < fields.size(); i++) {
        Type type = fields.get(i).type();
        Type base = type instanceof PointerType pointer ? pointer.element() : type;
        Type origin = base instanceof NamedType named ? named.origin() : base;
        if (fields.get(i).embedded() && !seen.contains(origin)) {
          TypeKey key = new TypeKey(base);
          boolean repeated = step.repeated || next.containsKey(key);
          next.put(
              key, new Step(base, append(step.path, i), step.indirect || base != type, repeated));
        }
      }
    }
    return new ArrayList<>(next.values());
  }

  private static @Nullable Member declaredIn(Step step, String name, GoPackage from) {
    FuncSymbol method = step.type instanceof NamedType named ? named.method(name) : null;
    if (method == null || !sameName(name, from, name, method.pkg())) {
      method = find(abstractMethodsOf(step.type), name, from);
    }
    if (method != null) {
      return new Member(step.path, step.indirect, null, method);
    }
    if (step.type.underlying() instanceof StructType struct) {
      int index = struct.indexOf(name);
      if (index >= 0 && sameName(name, from, name, struct.fields().get(index).pkg())) {
        return new Member(
            append(step.path, index), step.indirect, struct.fields().get(index), null);
      }
    }
    return null;
  }

  /** The type's method set, promoted methods included, in {@link #sort}'s order. */
  public static List<Member> methodSet(Type type) {
    List<FuncSymbol> candidates = new ArrayList<>();
    for (Type reached : embeddedTypes(type)) {
      candidates.addAll(methodsOf(reached));
    }
    sort(candidates);
    List<Member> methods = new ArrayList<>();
    FuncSymbol last = null;
    for (FuncSymbol next : candidates) {
      if (last == null || !sameName(last.name(), last.pkg(), next.name(), next.pkg())) {
        Member member = lookup(type, next.name(), next.pkg());
        if (member != null && member.isInMethodSet()) {
          methods.add(member);
        }
      }
      last = next;
    }
    return methods;
  }

  /** The name of every field and method within reach, whether or not it can be selected. */
  public static Set<String> names(Type type) {
    Set<String> names = new LinkedHashSet<>();
    for (Type reached : embeddedTypes(type)) {
      for (StructField field : fieldsOf(reached)) {
        names.add(field.name());
      }
      for (FuncSymbol method : methodsOf(reached)) {
        names.add(method.name());
      }
    }
    return names;
  }

  /** The type, or its base if it is a pointer, and all that it embeds, shallowest first. */
  public static List<Type> embeddedTypes(Type type) {
    List<Type> types = new ArrayList<>();
    Set<Type> seen = new HashSet<>();
    for (List<Step> level = firstLevel(type); !level.isEmpty(); level = nextLevel(level, seen)) {
      for (Step step : level) {
        types.add(step.type);
      }
    }
    return types;
  }

  /** Whether an error in the type, or in one that it embeds, may have cost it members. */
  public static boolean embedsInvalid(Type type) {
    for (Type reached : embeddedTypes(type)) {
      if (!Types.isValid(reached)) {
        return true;
      }
    }
    return false;
  }

  private static List<StructField> fieldsOf(Type type) {
    return type.underlying() instanceof StructType struct ? struct.fields() : List.of();
  }

  private static List<FuncSymbol> methodsOf(Type type) {
    return type instanceof NamedType named && !Types.isInterface(type)
        ? named.methods()
        : abstractMethodsOf(type);
  }

  private static List<FuncSymbol> abstractMethodsOf(Type type) {
    if (type instanceof TypeParam param) {
      return param.typeSet().methods();
    }
    return type.underlying() instanceof InterfaceType iface ? iface.methods() : List.of();
  }

  /** Whether two names are one: unexported names of different packages are not. */
  static boolean sameName(String a, GoPackage inA, String b, GoPackage inB) {
    return a.equals(b) && (inA == inB || Symbol.isExported(a));
  }

  /** Finds a method in a list that is in {@link #sort}'s order. */
  static @Nullable FuncSymbol find(List<FuncSymbol> methods, String name, GoPackage from) {
    int index = Collections.binarySearch(methods, new FuncSymbol(name, from, null), ORDER);
    return index < 0 ? null : methods.get(index);
  }

  /** Sorts methods as Go's method tables do: exported ones first, by name, then by package. */
  static void sort(List<FuncSymbol> methods) {
    methods.sort(ORDER);
  }

  private static final class MethodOrder implements Comparator<FuncSymbol> {
    @Override
    public int compare(FuncSymbol a, FuncSymbol b) {
      int order = Boolean.compare(Symbol.isExported(b.name()), Symbol.isExported(a.name()));
      order = order != 0 ? order : a.name().compareTo(b.name());
      return order != 0 || Symbol.isExported(a.name())
          ? order
          : a.pkg().path().compareTo(b.pkg().path());
    }
  }

  private static List<Integer> append(List<Integer> path, int index) {
    List<Integer> longer = new ArrayList<>(path);
    longer.add(index);
    return List.copyOf(longer);
  }
}
