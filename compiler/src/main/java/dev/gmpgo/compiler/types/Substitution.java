package dev.gmpgo.compiler.types;

import java.util.ArrayList;
import java.util.List;

/** Replaces type parameters by type arguments, in any type. */
public final class Substitution {
  public static final Substitution NONE = new Substitution(List.of(), List.of());

  private final List<Type> params;
  private final List<Type> args;

  private Substitution(List<Type> params, List<Type> args) {
    this.params = params;
    this.args = args;
  }

  /** Maps each type parameter to the argument at the same index. */
  public static Substitution of(List<? extends Type> params, List<? extends Type> args) {
    if (params.size() != args.size()) {
      throw new IllegalArgumentException(args + " for " + params);
    }
    return new Substitution(List.copyOf(params), List.copyOf(args));
  }

  public List<Type> params() {
    return params;
  }

  /** The substituted type; the same object if it mentions none of the parameters. */
  public Type apply(Type type) {
    if (params.isEmpty() || type instanceof BasicType) {
      return type;
    }
    if (type instanceof TypeParam) {
      int index = params.indexOf(type);
      return index < 0 ? type : args.get(index);
    }
    List<Type> before = Structure.parts(type);
    List<Type> after = apply(before);
    return after.equals(before) ? type : Structure.withParts(type, after);
  }

  public FuncType apply(FuncType signature) {
    return (FuncType) apply((Type) signature);
  }

  public List<Type> apply(List<? extends Type> types) {
    List<Type> result = new ArrayList<>(types.size());
    for (Type type : types) {
      result.add(apply(type));
    }
    return result;
  }
}
