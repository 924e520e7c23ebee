package dev.gmpgo.compiler.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes types apart, for the passes that treat every kind of type alike. */
public final class Structure {
  private Structure() {}

  /** The types written directly inside a type. Those of a defined type are its arguments. */
  public static List<Type> parts(Type type) {
    if (type instanceof PointerType t) {
      return List.of(t.element());
    } else if (type instanceof SliceType t) {
      return List.of(t.element());
    } else if (type instanceof ArrayType t) {
      return List.of(t.element());
    } else if (type instanceof ChanType t) {
      return List.of(t.element());
    } else if (type instanceof MapType t) {
      return List.of(t.key(), t.value());
    } else if (type instanceof TupleType t) {
      return t.elements();
    } else if (type instanceof NamedType t) {
      return concat(t.outerArgs(), t.typeArgs());
    } else if (type instanceof FuncType t) {
      return concat(t.params(), t.results());
    }
    List<Type> parts = new ArrayList<>();
    if (type instanceof StructType t) {
      for (StructField field : t.fields()) {
        parts.add(field.type());
      }
    } else if (type instanceof UnionType t) {
      for (Term term : t.terms()) {
        parts.add(term.type());
      }
    } else if (type instanceof InterfaceType t) {
      for (FuncSymbol method : t.declaredMethods()) {
        parts.add(method.type());
      }
      parts.addAll(t.embedded());
    }
    return parts;
  }

  /** The same type around other {@link #parts}. */
  static Type withParts(Type type, List<Type> parts) {
    int count = parts.size();
    if (type instanceof PointerType) {
      return new PointerType(parts.get(0));
    } else if (type instanceof SliceType) {
      return new SliceType(parts.get(0));
    } else if (type instanceof ArrayType t) {
      return new ArrayType(t.length(), parts.get(0));
    } else if (type instanceof ChanType t) {
      return new ChanType(t.dir(), parts.get(0));
    } else if (type instanceof MapType) {
      return new MapType(parts.get(0), parts.get(1));
    } else if (type instanceof NamedType t) {
      int outer = t.outerArgs().size();
      return t.instantiate(parts.subList(0, outer), parts.subList(outer, count));
    } else if (type instanceof FuncType t) {
      int in = t.params().size();
      return new FuncType(
          parts.subList(0, in), parts.subList(in, count), t.isVariadic(), t.names());
    } else if (type instanceof StructType t) {
      List<StructField> fields = new ArrayList<>();
      for (StructField f : t.fields()) {
        fields.add(
            new StructField(f.name(), f.pkg(), parts.get(fields.size()), f.embedded(), f.tag()));
      }
      return new StructType(fields);
    } else if (type instanceof UnionType t) {
      List<Term> terms = new ArrayList<>();
      for (Term term : t.terms()) {
        terms.add(new Term(term.tilde(), parts.get(terms.size())));
      }
      return new UnionType(terms);
    } else if (type instanceof InterfaceType t) {
      List<FuncSymbol> methods = new ArrayList<>();
      for (FuncSymbol method : t.declaredMethods()) {
        methods.add(method.withType(parts.get(methods.size())));
      }
      return new InterfaceType(methods, parts.subList(methods.size(), count), t.isImplicit());
    }
    return new TupleType(parts);
  }

  /** Whether two types, neither an interface, agree in all but their {@link #parts}. */
  public static boolean sameShape(Type a, Type b, boolean compareTags) {
    if (a instanceof BasicType x && b instanceof BasicType y) {
      return x.kind() == y.kind();
    } else if (a instanceof NamedType x && b instanceof NamedType y) {
      return x.origin() == y.origin() && x.typeArgs().size() == y.typeArgs().size();
    } else if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return x.length() == y.length();
    } else if (a instanceof ChanType x && b instanceof ChanType y) {
      return x.dir() == y.dir();
    } else if (a instanceof TupleType x && b instanceof TupleType y) {
      return x.elements().size() == y.elements().size();
    } else if (a instanceof FuncType x && b instanceof FuncType y) {
      return x.isVariadic() == y.isVariadic()
          && x.params().size() == y.params().size()
          && x.results().size() == y.results().size();
    } else if (a instanceof StructType x && b instanceof StructType y) {
      return sameFields(x.fields(), y.fields(), compareTags);
    }
    return a.getClass() == b.getClass()
        && (a instanceof PointerType || a instanceof SliceType || a instanceof MapType);
  }

  private static boolean sameFields(List<StructField> a, List<StructField> b, boolean compareTags) {
    if (a.size() != b.size()) {
      return false;
    }
    for (int i = 0; i < a.size(); i++) {
      StructField x = a.get(i);
      StructField y = b.get(i);
      if (x.embedded() != y.embedded()
          || !Members.sameName(x.name(), x.pkg(), y.name(), y.pkg())
          || (compareTags && !x.tag().equals(y.tag()))) {
        return false;
      }
    }
    return true;
  }

  /** Adds every type parameter that the type mentions. */
  public static void collectTypeParams(Type type, Set<TypeParam> into) {
    if (type instanceof TypeParam param) {
      into.add(param);
    }
    for (Type part : parts(type)) {
      collectTypeParams(part, into);
    }
  }

  private static List<Type> concat(List<Type> first, List<Type> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    List<Type> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
