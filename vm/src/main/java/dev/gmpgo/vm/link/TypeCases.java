package dev.gmpgo.vm.link;

import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Iface;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the case of a long type switch, once for each dynamic type. Threads may race to. */
public final class TypeCases {
  private static final int NONE = -1;

  private final List<Type> types;

  /** By type id: the answer plus two, or zero if that is not yet known. */
  private int[] answers = {};

  TypeCases(List<Type> types) {
    this.types = types;
  }

  /** The number of the first type that the value has or implements, or -1. */
  public static int first(@Nullable Iface value, TypeCases cases) {
    if (value == null) {
      return NONE;
    }
    int[] known = cases.answers;
    int id = value.type.id;
    return id < known.length && known[id] != 0 ? known[id] - 2 : cases.search(value);
  }

  private int search(Iface value) {
    int number = 0;
    while (number < types.size() && !Iface.is(value, types.get(number))) {
      number++;
    }
    int answer = number < types.size() ? number : NONE;
    int id = value.type.id;
    int[] known = answers;
    known = id < known.length ? known : Arrays.copyOf(known, id + id / 2 + 1);
    known[id] = answer + 2;
    answers = known;
    return answer;
  }
}
