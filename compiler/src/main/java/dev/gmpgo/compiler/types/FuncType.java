package dev.gmpgo.compiler.types;

import java.util.List;

/** A signature, without receiver or type parameters: those belong to the {@link FuncSymbol}. */
public final class FuncType extends Type {
  private final List<Type> params;
  private final List<Type> results;
  private final boolean variadic;
  private final List<String> names;

  public FuncType(List<Type> params, List<Type> results, boolean variadic) {
    this(params, results, variadic, List.of());
  }

  /** The names serve messages: those of the parameters, then of the results; empty if unnamed. */
  public FuncType(List<Type> params, List<Type> results, boolean variadic, List<String> names) {
    this.params = List.copyOf(params);
    this.results = List.copyOf(results);
    this.variadic = variadic;
    this.names = List.copyOf(names);
  }

  /** The parameters; the last of a variadic function is a {@link SliceType}. */
  public List<Type> params() {
    return params;
  }

  public List<Type> results() {
    return results;
  }

  public boolean isVariadic() {
    return variadic;
  }

  List<String> names() {
    return names;
  }

  /** The name of a parameter, or of a result counted after them; empty if it has none. */
  String name(int index) {
    return index < names.size() ? names.get(index) : "";
  }
}
