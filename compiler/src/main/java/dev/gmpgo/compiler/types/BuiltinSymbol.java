package dev.gmpgo.compiler.types;

/** A built-in function, or one of package unsafe. */
public final class BuiltinSymbol extends Symbol {
  private final Builtin builtin;

  BuiltinSymbol(Builtin builtin, GoPackage pkg) {
    super(builtin.goName(), pkg);
    this.builtin = builtin;
  }

  public Builtin builtin() {
    return builtin;
  }
}
