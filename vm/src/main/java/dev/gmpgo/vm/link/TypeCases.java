package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Iface;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the case of a long type switch. Only the cases that are interfaces are tried in turn. */
public final class TypeCases {
  private static final int NONE = -1;

  private final List<Type> types;
  private final Map<Type, Integer> concrete = new IdentityHashMap<>();
  private final List<Integer> interfaces = new ArrayList<>();

  TypeCases(List<Type> types) {
    this.types = types;
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).kind == TypeKind.INTERFACE) {
        interfaces.add(i);
      } else {
        concrete.putIfAbsent(types.get(i), i); // An instance of generic code may repeat a type.
      }
    }
  }

  /** The number of the first type that the value has or implements, or -1. */
  public static int first(@Nullable Iface value, TypeCases cases) {
    if (value == null) {
      return NONE;
    }
    int exact = cases.concrete.getOrDefault(value.type, NONE);
    for (int i = 0; i < cases.interfaces.size(); i++) {
      int number = cases.interfaces.get(i);
      if (exact != NONE && exact < number) {
        break;
      } else if (value.type.implementsInterface(cases.types.get(number))) {
        return number;
      }
    }
    return exact;
  }
}
