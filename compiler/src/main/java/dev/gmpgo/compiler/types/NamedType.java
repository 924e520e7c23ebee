package dev.gmpgo.compiler.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A defined type, or an instance of a generic one.
 *
 * <p>A type declared inside a generic function is a different type in each instance of that
 * function, so it takes the function's type parameters as hidden <i>outer</i> arguments.
 */
public final class NamedType extends Type {
  private final TypeSymbol symbol;
  private final NamedType origin;
  private final List<Type> outerArgs;
  private final List<Type> typeArgs;
  private final Map<String, FuncSymbol> methods = new LinkedHashMap<>();
  private final Map<Integer, List<NamedType>> instancesByHash = new HashMap<>();
  private @Nullable Type underlying;

  /** Makes the type of a definition. The symbol's completer sets the underlying type. */
  public NamedType(TypeSymbol symbol, List<TypeParam> outerParams) {
    this.symbol = symbol;
    this.origin = this;
    this.outerArgs = List.copyOf(outerParams);
    this.typeArgs = List.of();
  }

  private NamedType(NamedType origin, List<Type> outerArgs, List<Type> typeArgs) {
    this.symbol = origin.symbol;
    this.origin = origin;
    this.outerArgs = List.copyOf(outerArgs);
    this.typeArgs = List.copyOf(typeArgs);
  }

  /** The declaration, shared by all instances. */
  public TypeSymbol symbol() {
    return symbol;
  }

  /** The type as declared: this one, unless it is an instance. */
  public NamedType origin() {
    return origin;
  }

  public List<Type> typeArgs() {
    return typeArgs;
  }

  /** The type arguments of the function that a local type was declared in. */
  public List<Type> outerArgs() {
    return outerArgs;
  }

  /** The instance of this type's origin for the arguments, which are not checked. */
  public NamedType instantiate(List<Type> outer, List<Type> args) {
    int hash = 31 * Identity.hash(outer) + Identity.hash(args);
    List<NamedType> known = origin.instancesByHash.get(hash);
    if (known == null) {
      known = new ArrayList<>();
      origin.instancesByHash.put(hash, known);
    }
    for (NamedType instance : known) {
      if (Identity.spelledAlike(instance.outerArgs, outer)
          && Identity.spelledAlike(instance.typeArgs, args)) {
        return instance;
      }
    }
    NamedType instance = new NamedType(origin, outer, args);
    known.add(instance);
    return instance;
  }

  @Override
  public Type underlying() {
    if (underlying == null && origin == this) {
      symbol.complete();
    } else if (underlying == null) {
      List<Type> params = new ArrayList<>(origin.outerArgs);
      List<Type> args = new ArrayList<>(outerArgs);
      if (!typeArgs.isEmpty()) {
        params.addAll(symbol.typeParams());
        args.addAll(typeArgs);
      }
      underlying = Substitution.of(params, args).apply(origin.underlying());
    }
    // An origin found to contain itself is invalidated after instances may have been expanded.
    return underlying == null || origin.underlying == BasicType.INVALID
        ? BasicType.INVALID
        : underlying;
  }

  public void setUnderlying(Type underlying) {
    this.underlying = underlying;
  }

  /** Adds a method to a type as declared, replacing any of the same name. */
  public void addMethod(FuncSymbol method) {
    methods.put(method.name(), method);
  }

  /** Takes back {@link #addMethod}. */
  public void removeMethod(String name) {
    methods.remove(name);
  }

  /** The method declared with this receiver base, with any type arguments substituted. */
  public @Nullable FuncSymbol method(String name) {
    FuncSymbol declared = origin.methods.get(name);
    if (declared == null || origin == this) {
      return declared;
    }
    FuncSymbol mine = methods.get(name);
    if (mine == null || mine.origin() != declared) {
      mine = declared.instantiateFor(this);
      methods.put(name, mine);
    }
    return mine;
  }

  /** The declared methods, of both kinds of receiver; see {@link Members#methodSet} for more. */
  public List<FuncSymbol> methods() {
    List<FuncSymbol> all = new ArrayList<>();
    for (String name : origin.methods.keySet()) {
      all.add(Objects.requireNonNull(method(name)));
    }
    return all;
  }
}
