package dev.gmpgo.compiler.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An interface as it was written. Its {@link TypeSet} has what it means. */
public final class InterfaceType extends Type {
  private final List<FuncSymbol> declared;
  private final List<Type> embedded;
  private final boolean implicit;
  private @Nullable TypeSet typeSet;

  /** An implicit interface is the one around a constraint such as {@code ~int}. */
  public InterfaceType(List<FuncSymbol> declared, List<Type> embedded, boolean implicit) {
    this.declared = List.copyOf(declared);
    this.embedded = List.copyOf(embedded);
    this.implicit = implicit;
  }

  static InterfaceType predeclared(List<FuncSymbol> methods, boolean comparable) {
    InterfaceType type = new InterfaceType(methods, List.of(), false);
    type.typeSet = new TypeSet(methods, null, comparable);
    return type;
  }

  /** All methods, embedded ones included, in {@link Members#sort}'s order. */
  public List<FuncSymbol> methods() {
    return typeSet().methods();
  }

  List<FuncSymbol> declaredMethods() {
    return declared;
  }

  public List<Type> embedded() {
    return embedded;
  }

  public boolean isImplicit() {
    return implicit;
  }

  public TypeSet typeSet() {
    if (typeSet == null) {
      // What an interface that embeds itself sees; the checker reports that cycle.
      typeSet = new TypeSet(List.of(), null, false);
      typeSet = TypeSet.of(this);
    }
    return typeSet;
  }
}
