package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.grammar.tree.GoFile;
import java.util.List;

/**
 * Checks the packages of one program. Not thread-safe, and neither are the types that it makes.
 * Expressions are checked recursively, so run it on a thread with a large stack.
 */
public final class Checker {
  final Importer importer;
  final Facts facts = new Facts();

  public Checker(Importer importer) {
    this.importer = importer;
  }

  /** What is known about all the syntax checked so far, in any package. */
  public Facts facts() {
    return facts;
  }

  /** Checks a whole package. The importer may call this again for the packages it imports. */
  public CheckedPackage check(String path, List<GoFile> files, CheckOptions options) {
    throw new UnsupportedOperationException(path + files + options + importer);
  }

  /** Makes a package whose declarations are fetched and checked on first use. */
  public GoPackage library(String path, LibrarySource source) {
    throw new UnsupportedOperationException(path + source);
  }

  /**
   * The declaration of a function or concrete method of any package (of its origin, if it is
   * instantiated), with its body checked.
   */
  public CheckedFunction function(FuncSymbol symbol) {
    throw new UnsupportedOperationException(symbol.name());
  }
}
