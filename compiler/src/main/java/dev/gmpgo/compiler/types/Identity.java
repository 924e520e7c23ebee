package dev.gmpgo.compiler.types;

import java.util.ArrayList;
import java.util.List;

/** Decides whether two types are identical, as the specification defines it. */
public final class Identity {
  /** Types share a hash if about this many of their outermost parts are alike. */
  private static final int HASHED_PARTS = 64;

  private final boolean compareTags;

  /** Pairs of interfaces under comparison: through embedding, one can mention itself unnamed. */
  private final List<Type> assumed = new ArrayList<>(0);

  private Identity(boolean compareTags) {
    this.compareTags = compareTags;
  }

  public static boolean identical(Type a, Type b) {
    return a == b || (a.getClass() == b.getClass() && new Identity(true).same(a, b));
  }

  /** The identity that conversions ask for. */
  public static boolean identicalIgnoringTags(Type a, Type b) {
    return new Identity(false).same(a, b);
  }

  /**
   * A hash that identical types share, and that is the same in every run if they are not generic.
   */
  static int hash(Type type) {
    return hash(List.of(type));
  }

  static int hash(List<Type> types) {
    List<Type> queue = new ArrayList<>(types);
    int hash = 1;
    for (int i = 0; i < queue.size(); i++) {
      Type type = queue.get(i);
      hash = 31 * hash + shapeHash(type);
      if (queue.size() < HASHED_PARTS && !(type instanceof InterfaceType)) {
        queue.addAll(Structure.parts(type));
      }
    }
    return hash;
  }

  private static int shapeHash(Type type) {
    if (type instanceof BasicType basic) {
      return basic.kind().name().hashCode();
    } else if (type instanceof NamedType named) {
      return named.symbol().name().hashCode();
    } else if (type instanceof ArrayType array) {
      return Long.hashCode(array.length());
    } else if (type instanceof StructType struct && !struct.fields().isEmpty()) {
      return struct.fields().get(0).name().hashCode();
    }
    return type instanceof TypeParam ? type.hashCode() : type.getClass().getName().hashCode();
  }

  /** Identity as far as it shows without completing any declaration. */
  static boolean spelledAlike(List<Type> a, List<Type> b) {
    for (int i = 0; i < a.size() && i < b.size(); i++) {
      Type x = a.get(i);
      Type y = b.get(i);
      if (x != y
          && (x instanceof BasicType
              || !Structure.sameShape(x, y, true)
              || !spelledAlike(Structure.parts(x), Structure.parts(y)))) {
        return false;
      }
    }
    return a.size() == b.size();
  }

  private boolean same(Type a, Type b) {
    if (a == b) {
      return true;
    }
    if (a instanceof InterfaceType x && b instanceof InterfaceType y) {
      return sameInterface(x, y);
    }
    if (!Structure.sameShape(a, b, compareTags)) {
      return false;
    }
    return (a instanceof NamedType && !compareTags)
        ? identical(a, b)
        : same(Structure.parts(a), Structure.parts(b));
  }

  private boolean same(List<Type> a, List<Type> b) {
    for (int i = 0; i < a.size() && i < b.size(); i++) {
      if (!same(a.get(i), b.get(i))) {
        return false;
      }
    }
    return a.size() == b.size();
  }

  private boolean sameInterface(InterfaceType a, InterfaceType b) {
    for (int i = 0; i < assumed.size(); i += 2) {
      if (assumed.get(i) == a && assumed.get(i + 1) == b) {
        return true;
      }
    }
    assumed.add(a);
    assumed.add(b);
    TypeSet x = a.typeSet();
    TypeSet y = b.typeSet();
    if (x.comparable() != y.comparable()
        || x.methods().size() != y.methods().size()
        || !x.covers(y)
        || !y.covers(x)) {
      return false;
    }
    for (FuncSymbol method : x.methods()) {
      FuncSymbol other = Members.find(y.methods(), method.name(), method.pkg());
      if (other == null || !same(method.type(), other.type())) {
        return false;
      }
    }
    return true;
  }
}
