package dev.gmpgo.compiler.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The types that implement an interface.
 *
 * @param methods what each of them has, sorted
 * @param terms what each of them is one of; null if there is no such restriction
 * @param comparable whether, having no terms, the set still holds only comparable types
 */
public record TypeSet(List<FuncSymbol> methods, @Nullable List<Term> terms, boolean comparable) {
  static TypeSet of(InterfaceType type) {
    Set<FuncSymbol> methods = new TreeSet<>(Members.ORDER);
    methods.addAll(type.declaredMethods());
    List<Term> terms = null;
    boolean comparable = false;
    for (Type element : type.embedded()) {
      if (element.underlying() instanceof InterfaceType inner) {
        TypeSet set = inner.typeSet();
        methods.addAll(set.methods);
        comparable |= set.comparable;
      }
      terms = intersect(terms, termsOf(element));
    }
    if (comparable && terms != null) {
      List<Term> kept = new ArrayList<>();
      for (Term term : terms) {
        if (Types.isStrictlyComparable(term.type())) {
          kept.add(term);
        }
      }
      terms = kept;
    }

    return new TypeSet(List.copyOf(methods), terms, comparable && terms == null);
  }

  private static @Nullable List<Term> termsOf(Type element) {
    if (element.underlying() instanceof InterfaceType inner) {
      return inner.typeSet().terms;
    }
    if (!(element instanceof UnionType union)) {
      boolean usable = Types.isValid(element) && !(element instanceof TypeParam);
      return usable ? List.of(new Term(false, element)) : null;
    }
    List<Term> all = new ArrayList<>();
    for (Term term : union.terms()) {
      if (!Types.isValid(term.type())) {
        continue;
      }
      List<Term> part = term.tilde() ? List.of(term) : termsOf(term.type());
      if (part == null) {
        return null;
      }
      for (Term each : part) {
        include(all, each);
      }
    }
    return all;
  }

  private static void include(List<Term> terms, Term term) {
    if (!covers(terms, term)) {
      for (int i = terms.size() - 1; i >= 0; i--) {
        if (term.covers(terms.get(i))) {
          terms.remove(i);
        }
      }
      terms.add(term);
    }
  }

  private static @Nullable List<Term> intersect(@Nullable List<Term> a, @Nullable List<Term> b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    List<Term> common = new ArrayList<>();
    for (Term x : a) {
      for (Term y : b) {
        if (x.covers(y) || y.covers(x)) {
          include(common, x.covers(y) ? y : x);
        }
      }
    }
    return common;
  }

  private static boolean covers(List<Term> terms, Term term) {
    for (Term each : terms) {
      if (each.covers(term)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the terms allow every type of the given term. */
  public boolean covers(Term term) {
    return terms == null || covers(terms, term);
  }

  /** Whether the terms allow every type that the other set's terms allow. */
  public boolean covers(TypeSet other) {
    if (other.terms == null) {
      return terms == null;
    }
    for (Term term : other.terms) {
      if (!covers(term)) {
        return false;
      }
    }
    return true;
  }

  /** Whether only methods define the set, so that the interface can be the type of a value. */
  public boolean isBasic() {
    return terms == null && !comparable;
  }

  public boolean isEmpty() {
    return terms != null && terms.isEmpty();
  }
}
