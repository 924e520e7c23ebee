package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.GoFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks the packages of one program. Not thread-safe, and neither are the types that it makes.
 * Expressions are checked recursively, so run it on a thread with a large stack.
 */
public final class Checker {
  final Importer importer;
  final Facts facts = new Facts();
  final Map<FuncSymbol, FuncDeclaration> functions = new HashMap<>();

  public Checker(Importer importer) {
    this.importer = importer;
  }

  /** What is known about all the syntax checked so far, in any package. */
  public Facts facts() {
    return facts;
  }

  /**
   * Whether code that is emitted from now on has every pointer to a field or an element know what
   * it lies in. Checking a package that could tell turns this on. It is slower, and serves only if
   * all the packages of a program have it.
   */
  public boolean locatesParts() {
    return facts.locatesParts;
  }

  /** Whether code has been emitted that takes the address of a part without locating it. */
  public boolean hasLooseParts() {
    return facts.hasLooseParts;
  }

  /** Turns on {@link #locatesParts}, for the sake of another package. */
  public void locateParts() {
    facts.locatesParts = true;
  }

  /**
   * Checks a whole package, of at least one file. The importer may call this again for the packages
   * it imports.
   */
  public CheckedPackage check(String path, List<GoFile> files, CheckOptions options) {
    GoPackage pkg = new GoPackage(path, files.get(0).packageName().id());
    return new PackageCheck(new Unit(this, pkg, options, Unit.Kind.SOURCE)).run(files, List.of());
  }

  /** Makes a package whose declarations are fetched and checked on first use. */
  public GoPackage library(String path, LibrarySource source) {
    GoPackage pkg = new GoPackage(path, source.name());
    Unit unit = new Unit(this, pkg, CheckOptions.LIBRARY, Unit.Kind.TRUSTED);
    pkg.setLoader(new LibraryLoader(unit, source));
    return pkg;
  }

  /**
   * Makes an empty package main that grows by a file at a time, as at a prompt.
   *
   * @param implicitImports the path that a name stands for if nothing else declares it
   */
  public GrowingPackage growingPackage(Map<String, String> implicitImports) {
    return new GrowingPackage(this, implicitImports);
  }

  /**
   * The declaration of a function or concrete method of any package (of its origin, if it is
   * instantiated), with its body checked.
   */
  public CheckedFunction function(FuncSymbol symbol) {
    // Asking for the signature fetches the declaration of a library method.
    Type signature = symbol.origin().type();
    FuncDeclaration declaration = functions.get(symbol.origin());
    if (declaration == null) {
      throw new IllegalArgumentException("no declaration of " + symbol + " " + signature);
    }
    return declaration.checked();
  }
}
