package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.Member;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Term;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeSet;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.UnionType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whether types implement interfaces and satisfy constraints, and says why not. */
final class Implementations {
  private final Env env;

  Implementations(Env env) {
    this.env = env;
  }

  static boolean isInterfacePointer(Type type) {
    return type.underlying() instanceof PointerType pointer
        && (Types.isInterface(pointer.element()) || pointer.element() instanceof TypeParam);
  }

  /** Such as {@code type *I is pointer to interface, not interface}. */
  String describeInterfacePointer(Type pointer) {
    String what =
        ((PointerType) pointer.underlying()).element() instanceof TypeParam
            ? "type parameter"
            : "interface";
    return env.text("type %s is pointer to %s, not %s", pointer, what, what);
  }

  /** Null if the type implements the interface. */
  @Nullable String whyNotImplemented(Type type, Type iface) {
    return whyNot("implement", type, iface);
  }

  /** Null if the type argument satisfies the constraint. */
  @Nullable String whyNotSatisfied(Type argument, Type constraint) {
    boolean wrapped =
        constraint instanceof InterfaceType t
            && t.isImplicit()
            && Types.isInterface(t.embedded().get(0));
    return whyNot(
        "satisfy", argument, wrapped ? ((InterfaceType) constraint).embedded().get(0) : constraint);
  }

  /** Null if an interface value can have the dynamic type. */
  @Nullable String whyImpossible(Type dynamic, Type iface) {
    return Types.isInterface(dynamic) || dynamic instanceof TypeParam
        ? null
        : missingMethod(dynamic, iface, null);
  }

  private @Nullable String whyNot(String verb, Type type, Type iface) {
    if (!(iface.underlying() instanceof InterfaceType wanted) || !Types.isValid(type)) {
      return null;
    }
    TypeSet set = wanted.typeSet();
    TypeSet own =
        type instanceof TypeParam param
            ? param.typeSet()
            : type.underlying() instanceof InterfaceType t ? t.typeSet() : null;
    if (own != null && own.isEmpty()) {
      return null;
    } else if (set.isEmpty()) {
      return env.text("cannot %s %s (empty type set)", verb, iface);
    }
    String missing = missingMethod(type, iface, null);
    if (missing != null) {
      return env.text("%s does not %s %s %s", type, verb, iface, missing);
    } else if (own != null && !set.covers(own)) {
      return env.text("%s does not %s %s", type, verb, iface);
    } else if (own == null && !set.covers(new Term(false, type))) {
      return env.text("%s does not %s %s (%s)", type, verb, iface, missingTerm(type, iface, set));
    } else if (set.comparable() && !Types.isComparable(type)) {
      return env.text("%s does not %s comparable", type, verb);
    }
    return null;
  }

  private String missingTerm(Type type, Type iface, TypeSet set) {
    List<Term> terms = Objects.requireNonNull(set.terms());
    for (Term term : terms) {
      if (Identity.identical(term.type(), type.underlying())) {
        return env.text("possibly missing ~ for %s in %s", term.type(), iface);
      }
    }
    return env.text("%s missing in %s", type, new UnionType(terms));
  }

  /**
   * The first of the interface's methods that the type lacks, as a remark in parentheses; null if
   * it has them all. Signatures must be identical, or unify if there is a unifier.
   */
  @Nullable String missingMethod(Type type, Type iface, @Nullable Unifier unifier) {
    if (!(iface.underlying() instanceof InterfaceType wanted)) {
      return null;
    }
    for (FuncSymbol method : wanted.methods()) {
      Member found = Members.lookup(type, method.name(), method.pkg());
      if (found == null) {
        return Members.embedsInvalid(type) ? null : absent(type, method);
      } else if (found.method() == null) {
        return env.text("(%s.%s is a field, not a method)", type, method);
      } else if (!found.isInMethodSet()) {
        return env.text("(method %s has pointer receiver)", method);
      }
      boolean same =
          unifier != null
              ? unifier.exactly(found.type(), method.type())
              : Identity.identical(found.type(), method.type());
      if (!same && Types.isValid(found.type()) && Types.isValid(method.type())) {
        return contrast("wrong type for", found.method(), method);
      }
    }
    return null;
  }

  private String absent(Type type, FuncSymbol method) {
    if (isInterfacePointer(type)) {
      return "(" + describeInterfacePointer(type) + ")";
    } else if (Members.shallowest(type, method.name(), method.pkg()).size() > 1) {
      return env.text("(ambiguous selector %s.%s)", type, method);
    }
    for (Member near : Members.methodSet(type)) {
      FuncSymbol other = Objects.requireNonNull(near.method());
      if (other.name().equals(method.name())) {
        return env.text("(unexported method %s)", method);
      } else if (other.name().equalsIgnoreCase(method.name())) {
        return contrast("missing", other, method);
      }
    }
    return env.text("(missing method %s)", method);
  }

  private String contrast(String fault, FuncSymbol have, FuncSymbol want) {
    GoPackage home = env.unit.pkg;
    return env.text(
        "(%s method %s)\n\t\thave %s\n\t\twant %s",
        fault, want, TypeStrings.of(have, home), TypeStrings.of(want, home));
  }
}
