package dev.gmpgo.compiler.types;

/** The name by which a file knows an imported package. */
public final class ImportSymbol extends Symbol {
  private final GoPackage imported;

  public ImportSymbol(String name, GoPackage pkg, GoPackage imported) {
    super(name, pkg);
    this.imported = imported;
  }

  public GoPackage imported() {
    return imported;
  }
}
