package dev.gmpgo.compiler.types;

/** A Go type. */
public abstract sealed class Type
    permits BasicType,
        PointerType,
        SliceType,
        ArrayType,
        MapType,
        ChanType,
        StructType,
        FuncType,
        InterfaceType,
        UnionType,
        TupleType,
        NamedType,
        TypeParam {
  /** The underlying type. A type parameter is its own, unlike in the specification. */
  public Type underlying() {
    return this;
  }

  /** The type as Go's compiler writes it, every defined type qualified by its package's name. */
  @Override
  public final String toString() {
    return TypeStrings.of(this, null);
  }
}
