package dev.gmpgo.compiler.types;

import java.util.List;

/** The name of a defined type, an alias or a type parameter. */
public final class TypeSymbol extends Symbol {
  private List<TypeParam> typeParams = List.of();

  public TypeSymbol(String name, GoPackage pkg) {
    super(name, pkg);
  }

  public List<TypeParam> typeParams() {
    return typeParams;
  }

  public void setTypeParams(List<TypeParam> typeParams) {
    this.typeParams = List.copyOf(typeParams);
  }
}
