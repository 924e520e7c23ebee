package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Tells whether the values of two types are held alike, so that one can pass for the other. */
final class Likeness {
  private record Pair(Type a, Type b) {}

  private final Map<Pair, Boolean> verdicts = new ConcurrentHashMap<>();

  boolean alike(Type a, Type b) {
    if (a.underlying() == b.underlying()) {
      return true;
    } else if (!a.isReference() || a.kind != b.kind) {
      return !a.isReference() && a.element == b.element;
    }
    Pair pair = new Pair(a, b);
    Boolean verdict = verdicts.get(pair);
    if (verdict == null) {
      verdict = compare(a, b, new HashSet<>());
      verdicts.put(pair, verdict);
    }
    return verdict;
  }

  /** The same for elements, which get their sign only when they are read. */
  boolean storedAlike(Type a, Type b) {
    return a.isReference() ? alike(a, b) : signed(a.element) == signed(b.element);
  }

  private static Element signed(Element element) {
    return switch (element) {
      case U8 -> Element.I8;
      case U16 -> Element.I16;
      case U32 -> Element.I32;
      default -> element;
    };
  }

  /** A pair that is met again, as in recursive types, is alike unless something else differs. */
  private static boolean compare(Type a, Type b, Set<Pair> met) {
    if (!a.isReference() || a.kind != b.kind) {
      return !a.isReference() && a.element == b.element;
    } else if (a.underlying() == b.underlying() || !met.add(new Pair(a, b))) {
      return true;
    }
    return switch (a.kind) {
      case POINTER, SLICE, CHAN -> compare(a.elem(), b.elem(), met);
      case ARRAY -> a.length() == b.length() && compare(a.elem(), b.elem(), met);
      case MAP -> compare(a.key(), b.key(), met) && compare(a.elem(), b.elem(), met);
      case FUNC ->
          compareAll(a.params(), b.params(), met) && compareAll(a.results(), b.results(), met);
      case STRUCT -> {
        boolean same = a.fields().size() == b.fields().size();
        for (int i = 0; same && i < a.fields().size(); i++) {
          same = compare(a.fields().get(i).type(), b.fields().get(i).type(), met);
        }
        yield same;
      }
      default -> true;
    };
  }

  private static boolean compareAll(List<Type> a, List<Type> b, Set<Pair> met) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = compare(a.get(i), b.get(i), met);
    }
    return same;
  }
}
