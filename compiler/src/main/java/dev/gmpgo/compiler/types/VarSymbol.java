package dev.gmpgo.compiler.types;

/** A variable, parameter or result. */
public final class VarSymbol extends Symbol {
  public VarSymbol(String name, GoPackage pkg) {
    super(name, pkg);
  }
}
